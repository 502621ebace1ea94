/** A move's sound: a short, falling knock, made here so that nothing is downloaded. */
import type { BoardPosition } from "../../../lib/python/contract";
import { param, setParams } from "../../../lib/route";

const VOLUME = 0.12;
const LENGTH_S = 0.07;

let context: AudioContext | undefined;

export const isSoundOn = () => param("sound") !== "off";

export const setSound = (isOn: boolean) => setParams({ sound: isOn ? null : "off" }, { replace: true });

function knock(audio: AudioContext, hertz: number, delayS = 0): void {
  const [start, end] = [audio.currentTime + delayS, audio.currentTime + delayS + LENGTH_S];
  const [tone, gain] = [new OscillatorNode(audio, { type: "triangle" }), new GainNode(audio)];
  tone.frequency.setValueAtTime(hertz, start).exponentialRampToValueAtTime(hertz / 2, end);
  gain.gain.setValueAtTime(VOLUME, start).exponentialRampToValueAtTime(0.001, end);
  tone.connect(gain).connect(audio.destination);
  tone.start(start);
  tone.stop(end);
}

export function soundMove({ is_capture, is_check }: BoardPosition): void {
  if (!isSoundOn() || !navigator.userActivation.hasBeenActive) return;
  context ??= new AudioContext();
  if (context.state !== "running") context.resume().catch(() => undefined);
  knock(context, is_capture ? 420 : 280);
  if (is_capture || is_check) knock(context, is_check ? 700 : 260, 0.05);
}
