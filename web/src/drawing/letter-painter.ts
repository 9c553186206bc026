// Draws the map in letters.
import type { Chart } from "../engine";
import { type Painter, type Size, columns, inks, marks, marksAt, rows, writeSymbol } from "./painter";

const leastWidth = 11;
const leastWidthForFinger = 22;
const shape = 1.6;

/** For each texture: as it is remembered, and in sight. */
const grounds: Record<string, [string, string]> = {
  f: ["#1a1f2e", "#33302e"],
  c: ["#232a3c", "#45403a"],
  q: ["#10264a", "#17468f"],
  l: ["#42150e", "#8f2a10"],
  w: ["#4d5775", "#9a917f"],
};

export class LetterPainter implements Painter {
  private square: Size = { width: 1, height: 1 };

  usualWidth({ width, height }: Size) {
    const least = (matchMedia("(pointer: coarse)").matches ? leastWidthForFinger : leastWidth) * devicePixelRatio;
    return Math.max(least, Math.min(width / columns, height / rows / shape));
  }

  squareFor(width: number): Size {
    return { width: Math.floor(width), height: Math.round(Math.floor(width) * shape) };
  }

  paint(pen: CanvasRenderingContext2D, square: Size, chart: Chart) {
    this.square = square;
    for (let index = 0; index < columns * rows; index++) {
      if (chart.textures[index] === "f") this.spreadFloor(pen, chart, index);
    }
    for (let index = 0; index < columns * rows; index++) {
      if (chart.textures[index] !== " " || chart.symbols[index] !== " ") this.drawSquare(pen, chart, index);
    }
    pen.globalAlpha = 1;
  }

  /** Up to the middle of the walls around it. */
  private spreadFloor(pen: CanvasRenderingContext2D, chart: Chart, index: number) {
    const { width, height } = this.square;
    const reach = (step: number, size: number) => (chart.textures[index + step] === "w" ? size >> 1 : 0);
    const [west, east, north, south] = [
      reach(-1, width),
      reach(1, width),
      reach(-columns, height),
      reach(columns, height),
    ];
    if (west + east + north + south === 0) return;
    pen.fillStyle = grounds.f[marksAt(chart, index) & marks.inSight];
    pen.fillRect(
      (index % columns) * width - west,
      Math.floor(index / columns) * height - north,
      width + west + east,
      height + north + south,
    );
  }

  private drawSquare(pen: CanvasRenderingContext2D, chart: Chart, index: number) {
    const { width, height } = this.square;
    const [left, top] = [(index % columns) * width, Math.floor(index / columns) * height];
    const own = marksAt(chart, index);
    const texture = chart.textures[index];
    pen.globalAlpha = 1;
    pen.fillStyle = own & marks.pet ? "#1f5a3c" : (grounds[texture]?.[own & marks.inSight] ?? "transparent");
    if (texture === "w" && !(own & marks.covered)) return this.drawWall(pen, chart, index);
    pen.fillRect(left, top, width, height);

    const symbol = chart.symbols[index];
    const isBare = !(own & marks.covered) && (symbol === "." || texture === "c");
    pen.fillStyle = inks[parseInt(chart.colours[index], 16)];
    pen.globalAlpha = (isBare ? 0.5 : 1) * (own & marks.inSight ? 1 : 0.72);
    writeSymbol(pen, this.square, index, isBare ? "·" : symbol);
    if (own & marks.pile) pen.fillRect(left + 1, top + height - 2 * devicePixelRatio, width - 2, devicePixelRatio);
  }

  /** A thick line that joins the walls and doors beside it. */
  private drawWall(pen: CanvasRenderingContext2D, chart: Chart, index: number) {
    const { width, height } = this.square;
    const [left, top] = [(index % columns) * width, Math.floor(index / columns) * height];
    const thickness = Math.round(width * 0.42);
    const [x, y] = [left + ((width - thickness) >> 1), top + ((height - thickness) >> 1)];
    const joins = (step: number, symbol: string) =>
      chart.textures[index + step] === "w" || (chart.symbols[index] === symbol && chart.textures[index + step] === "f");
    pen.fillRect(x, y, thickness, thickness);
    if (joins(-1, "-")) pen.fillRect(left, y, x - left, thickness);
    if (joins(1, "-")) pen.fillRect(x, y, left + width - x, thickness);
    if (joins(-columns, "|")) pen.fillRect(x, top, thickness, y - top);
    if (joins(columns, "|")) pen.fillRect(x, y, thickness, top + height - y);
  }
}
