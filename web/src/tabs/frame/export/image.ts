/** The verdict as a picture, in the shape that chat apps and social sites show whole. */
import { theme } from "../../../lib/charts/theme";
import type { Report } from "../../../data/report/state";
import { filterSummary } from "../../shared/filterWords";

const [WIDTH, HEIGHT, MARGIN] = [1200, 630, 72];
const TEXT_WIDTH = WIDTH - 2 * MARGIN;
const [TOP, BOTTOM] = [130, 510];

type Pen = CanvasRenderingContext2D;

interface Line {
  text: string;
  font: string;
  height: number;
}

function wrap(pen: Pen, text: string, font: string, height: number): Line[] {
  pen.font = font;
  const lines: string[] = [];
  for (const word of text.split(" ")) {
    const longer = `${lines.at(-1)} ${word}`;
    if (lines.length && pen.measureText(longer).width <= TEXT_WIDTH) lines[lines.length - 1] = longer;
    else lines.push(word);
  }
  return lines.map((line) => ({ text: line, font, height }));
}

const heightOf = (lines: Line[]) => lines.reduce((sum, { height }) => sum + height, 0);

/** The headline, its evidence and its caveats, as large as fits: none is cut short. */
function layOut(pen: Pen, { verdict, caveats }: Report): Line[] {
  for (let size = 76; ; size -= 4) {
    const lines = [
      ...wrap(pen, verdict.answer, `560 ${size}px Fraunces, serif`, size * 1.15),
      { text: "", font: pen.font, height: size * 0.35 },
      ...wrap(pen, verdict.evidence, `${size * 0.44}px ${theme.value.font}`, size * 0.64),
      ...(caveats.length ? [{ text: "", font: pen.font, height: size * 0.25 }] : []),
      ...wrap(pen, caveats.join(" "), `600 ${size * 0.38}px ${theme.value.font}`, size * 0.55).filter(
        ({ text }) => text,
      ),
    ];
    if (heightOf(lines) <= BOTTOM - TOP) return lines;
  }
}

export async function verdictImage(report: Report): Promise<Blob> {
  await document.fonts.load("560 76px Fraunces").catch(() => undefined);
  const { surface, accent, ink, muted, font } = theme.value;
  const canvas = Object.assign(document.createElement("canvas"), { width: WIDTH, height: HEIGHT });
  const pen = canvas.getContext("2d")!;
  const write = (text: string, y: number, font: string, fillStyle: string) =>
    Object.assign(pen, { font, fillStyle, textBaseline: "top" }).fillText(text, MARGIN, y, TEXT_WIDTH);

  Object.assign(pen, { fillStyle: surface }).fillRect(0, 0, WIDTH, HEIGHT);
  Object.assign(pen, { fillStyle: accent }).fillRect(0, 0, 16, HEIGHT);
  write("Tilt Clock", 60, "600 38px Fraunces, serif", accent);
  const lines = layOut(pen, report);
  let y = (TOP + BOTTOM - heightOf(lines)) / 2;
  for (const line of lines) {
    write(line.text, y, line.font, ink);
    y += line.height;
  }
  write(report.byline, 528, `26px ${font}`, muted);
  write(filterSummary(), 564, `26px ${font}`, muted);
  return new Promise((resolve, reject) =>
    canvas.toBlob((blob) => (blob ? resolve(blob) : reject(new Error("no image")))),
  );
}
