// Draws the map on a canvas.
import { element } from "./dom";
import type { Chart, Square } from "./engine";

const columns = 80;
const rows = 21;
const leastCellWidth = 11;
const leastTouchWidth = 15;
const cellShape = 1.6;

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
/** For each texture: as it is remembered, and in sight. */
const grounds: Record<string, [string, string]> = {
  f: ["#1a1f2e", "#33302e"],
  c: ["#232a3c", "#45403a"],
  q: ["#10264a", "#17468f"],
  l: ["#42150e", "#8f2a10"],
  w: ["#4d5775", "#9a917f"],
};
const inSight = 1;
const pet = 2;
const pile = 4;
const covered = 8;

export class MapView {
  readonly canvas = element("canvas", { role: "img", ariaLabel: "The map" });
  private cell = { width: 1, height: 1 };
  private origin = { x: 0, y: 0 };
  private shown?: Parameters<MapView["draw"]>;

  constructor(signal: AbortSignal) {
    const observer = new ResizeObserver(() => this.shown && this.draw(...this.shown));
    observer.observe(this.canvas);
    signal.addEventListener("abort", () => observer.disconnect());
  }

  squareAt(event: MouseEvent): Square {
    const along = (offset: number, origin: number, size: number) =>
      Math.floor((offset * devicePixelRatio - origin) / size);
    return [
      along(event.offsetX, this.origin.x, this.cell.width),
      along(event.offsetY, this.origin.y, this.cell.height),
    ];
  }

  draw(chart: Chart, hero: Square, cursor: Square | null = null) {
    this.shown = [chart, hero, cursor];
    this.fit(cursor ?? hero);
    const pen = this.canvas.getContext("2d")!;
    pen.resetTransform();
    pen.clearRect(0, 0, this.canvas.width, this.canvas.height);
    pen.translate(this.origin.x, this.origin.y);
    pen.font = `${Math.round(this.cell.height * 0.84)}px "DejaVu Mono", monospace`;
    pen.textAlign = "center";
    for (let index = 0; index < columns * rows; index++) {
      if (chart.textures[index] === "f") this.spreadFloor(pen, chart, index);
    }
    for (let index = 0; index < columns * rows; index++) {
      if (chart.textures[index] !== " " || chart.symbols[index] !== " ") this.drawSquare(pen, chart, index);
    }
    pen.globalAlpha = 1;
    pen.lineWidth = devicePixelRatio;
    pen.strokeStyle = cursor ? inks[11] : "#ffffff70";
    const [x, y] = cursor ?? hero;
    pen.strokeRect(x * this.cell.width + 0.5, y * this.cell.height + 0.5, this.cell.width - 1, this.cell.height - 1);
  }

  /** In whole device pixels, so that the glyphs are crisp. A map that does not fit follows the focus. */
  private fit([x, y]: Square) {
    const width = Math.round(this.canvas.clientWidth * devicePixelRatio);
    const height = Math.round(this.canvas.clientHeight * devicePixelRatio);
    if (this.canvas.width !== width || this.canvas.height !== height) Object.assign(this.canvas, { width, height });
    const least = (matchMedia("(pointer: coarse)").matches ? leastTouchWidth : leastCellWidth) * devicePixelRatio;
    const across = Math.floor(Math.max(least, Math.min(width / columns, height / rows / cellShape)));
    this.cell = { width: across, height: Math.round(across * cellShape) };
    const start = (room: number, whole: number, focus: number) =>
      Math.round(whole <= room ? (room - whole) / 2 : Math.min(0, Math.max(room - whole, room / 2 - focus)));
    this.origin = {
      x: start(width, columns * across, (x + 0.5) * across),
      y: start(height, rows * this.cell.height, (y + 0.5) * this.cell.height),
    };
  }

  /** Up to the middle of the walls around it. */
  private spreadFloor(pen: CanvasRenderingContext2D, chart: Chart, index: number) {
    const { width, height } = this.cell;
    const reach = (step: number, size: number) => (chart.textures[index + step] === "w" ? size >> 1 : 0);
    const [west, east, north, south] = [
      reach(-1, width),
      reach(1, width),
      reach(-columns, height),
      reach(columns, height),
    ];
    if (west + east + north + south === 0) return;
    pen.fillStyle = grounds.f[parseInt(chart.marks[index], 16) & inSight];
    pen.fillRect(
      (index % columns) * width - west,
      Math.floor(index / columns) * height - north,
      width + west + east,
      height + north + south,
    );
  }

  private drawSquare(pen: CanvasRenderingContext2D, chart: Chart, index: number) {
    const { width, height } = this.cell;
    const [left, top] = [(index % columns) * width, Math.floor(index / columns) * height];
    const marks = parseInt(chart.marks[index], 16);
    const texture = chart.textures[index];
    pen.globalAlpha = 1;
    pen.fillStyle = marks & pet ? "#1f5a3c" : (grounds[texture]?.[marks & inSight] ?? "transparent");
    if (texture === "w" && !(marks & covered)) return this.drawWall(pen, chart, index);
    pen.fillRect(left, top, width, height);

    const symbol = chart.symbols[index];
    const isBare = !(marks & covered) && (symbol === "." || texture === "c");
    pen.fillStyle = inks[parseInt(chart.colours[index], 16)];
    pen.globalAlpha = (isBare ? 0.5 : 1) * (marks & inSight ? 1 : 0.72);
    pen.fillText(isBare ? "·" : symbol, left + width / 2, top + height * 0.79);
    if (marks & pile) pen.fillRect(left + 1, top + height - 2 * devicePixelRatio, width - 2, devicePixelRatio);
  }

  /** A thick line that joins the walls and doors beside it. */
  private drawWall(pen: CanvasRenderingContext2D, chart: Chart, index: number) {
    const { width, height } = this.cell;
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
