// What the two ways of drawing the map have in common.
import type { Chart, Square } from "../engine";

export const columns = 80;
export const rows = 21;

/** The bits of a chart's `marks`. */
export const marks = { inSight: 1, pet: 2, pile: 4, covered: 8 };
export const marksAt = (chart: Chart, index: number) => parseInt(chart.marks[index], 16);

/** In the order of a terminal's colours. */
export const inks = [
  "#8a8fa8",
  "#f0625c",
  "#56c271",
  "#d2a052",
  "#6f8cff",
  "#d27ee0",
  "#4fc7cf",
  "#c9ccd6",
  "#c9ccd6",
  "#ff9a4d",
  "#86f09a",
  "#ffe066",
  "#58b0ff",
  "#ff8ff0",
  "#8ff4ff",
  "#ffffff",
];

/** In the screen's own pixels. */
export interface Size {
  width: number;
  height: number;
}

export interface Painter {
  /** How wide a square is in a box of this size, unless the player has zoomed. */
  usualWidth(box: Size): number;
  /** The nearest size at which it is crisp. */
  squareFor(width: number): Size;
  /** The pen's origin is the map's. */
  paint(pen: CanvasRenderingContext2D, square: Size, chart: Chart, hero: Square): void;
}

export function writeSymbol(pen: CanvasRenderingContext2D, square: Size, index: number, symbol: string) {
  pen.fillText(symbol, ((index % columns) + 0.5) * square.width, (Math.floor(index / columns) + 0.79) * square.height);
}
