/** The verdict, the rating curve and a mistake put right, in the shape that chat apps and social sites show whole. */
import type { Report } from "../../../data/report/state";
import { python } from "../../../lib/python/client";
import type { ShareImage } from "../../../lib/python/contract";
import { filterSummary } from "../../shared/filterWords";
import { siteAddress } from "../../shared/siteAddress";

const [WIDTH, HEIGHT, MARGIN] = [1200, 630, 72];
const RIGHT = WIDTH - MARGIN;
const [TOP, BOTTOM] = [130, 505];
const CURVE = { left: 720, top: 250, bottom: 480 };
const MOST_POINTS = 200;

/** The style sheet's colours and type. */
function theme() {
  const style = getComputedStyle(document.documentElement);
  const of = (name: string) => style.getPropertyValue(`--${name}`);
  return { ink: of("ink"), muted: of("muted"), surface: of("surface"), accent: of("accent"), font: style.fontFamily };
}

type Pen = CanvasRenderingContext2D;

interface Line {
  text: string;
  font: string;
  height: number;
  colour: string;
}

function write(pen: Pen, { text, font, colour }: Omit<Line, "height">, x: number, y: number, width = RIGHT - x): void {
  Object.assign(pen, { font, fillStyle: colour, textBaseline: "top" }).fillText(text, x, y, width);
}

function wrap(pen: Pen, paragraph: Line, width: number): Line[] {
  pen.font = paragraph.font;
  const lines: string[] = [];
  for (const word of paragraph.text.split(" ")) {
    const longer = `${lines.at(-1)} ${word}`;
    if (lines.length && pen.measureText(longer).width <= width) lines[lines.length - 1] = longer;
    else lines.push(word);
  }
  return lines.map((text) => ({ ...paragraph, text }));
}

const heightOf = (lines: Line[]) => lines.reduce((sum, { height }) => sum + height, 0);

/** The headline, its evidence, its caveats and the mistake put right, as large as fits: none is cut short. */
function layOut(pen: Pen, { verdict, caveats }: Report, putRight: string, width: number): Line[] {
  const { ink, accent, font } = theme();
  for (let size = 76; ; size -= 2) {
    const lines = [
      { text: verdict.answer, font: `560 ${size}px Fraunces, serif`, height: size * 1.15, colour: ink },
      { text: verdict.evidence, font: `${size * 0.46}px ${font}`, height: size * 0.64, colour: ink },
      { text: caveats.join(" "), font: `600 ${size * 0.4}px ${font}`, height: size * 0.55, colour: ink },
      { text: putRight, font: `600 ${size * 0.46}px ${font}`, height: size * 0.64, colour: accent },
    ]
      .filter(({ text }) => text)
      .flatMap((paragraph) => [{ ...paragraph, text: "", height: size * 0.3 }, ...wrap(pen, paragraph, width)])
      .slice(1);
    if (heightOf(lines) <= BOTTOM - TOP) return lines;
  }
}

function drawCurve(pen: Pen, { ratings, rating, climb }: ShareImage): void {
  const { ink, muted, accent, font } = theme();
  const { left, top, bottom } = CURVE;
  write(pen, { text: rating ?? "", font: "560 56px Fraunces, serif", colour: ink }, left, TOP + 10);
  write(pen, { text: climb ?? "", font: `28px ${font}`, colour: muted }, left, TOP + 74);
  const [low, high, last] = [Math.min(...ratings), Math.max(...ratings), ratings.length - 1];
  const points = Math.min(last, MOST_POINTS);
  const line = new Path2D();
  for (let point = 0; point <= points; point++) {
    const value = ratings[Math.round((point * last) / points)]!;
    line.lineTo(
      left + ((RIGHT - left) * point) / points,
      bottom - ((bottom - top) * (value - low)) / (high - low || 1),
    );
  }
  Object.assign(pen, { strokeStyle: accent, lineWidth: 3, lineJoin: "round" }).stroke(line);
  line.lineTo(RIGHT, BOTTOM);
  line.lineTo(left, BOTTOM);
  Object.assign(pen, { fillStyle: accent, globalAlpha: 0.14 }).fill(line);
  pen.globalAlpha = 1;
}

export async function verdictImage(report: Report): Promise<Blob> {
  const [extras] = await Promise.all([
    python.call("progress.share_image", {}),
    document.fonts.load("560 76px Fraunces").catch(() => undefined),
  ]);
  const { surface, accent, muted, font } = theme();
  const canvas = Object.assign(document.createElement("canvas"), { width: WIDTH, height: HEIGHT });
  const pen = canvas.getContext("2d")!;
  Object.assign(pen, { fillStyle: surface }).fillRect(0, 0, WIDTH, HEIGHT);
  Object.assign(pen, { fillStyle: accent }).fillRect(0, 0, 16, HEIGHT);
  write(pen, { text: "Tilt Clock", font: "600 38px Fraunces, serif", colour: accent }, MARGIN, 60);
  pen.textAlign = "right";
  write(pen, { text: siteAddress(), font: `600 28px ${font}`, colour: accent }, RIGHT, 68, WIDTH - 400);
  pen.textAlign = "left";

  if (extras.ratings.length) drawCurve(pen, extras);
  const width = (extras.ratings.length ? CURVE.left - 48 : RIGHT) - MARGIN;
  const lines = layOut(pen, report, extras.put_right ?? "", width);
  let y = (TOP + BOTTOM - heightOf(lines)) / 2;
  for (const line of lines) {
    write(pen, line, MARGIN, y, width);
    y += line.height;
  }
  write(pen, { text: report.byline, font: `26px ${font}`, colour: muted }, MARGIN, 528);
  write(pen, { text: filterSummary(), font: `26px ${font}`, colour: muted }, MARGIN, 564);
  return new Promise((resolve, reject) =>
    canvas.toBlob((blob) => (blob ? resolve(blob) : reject(new Error("no image")))),
  );
}
