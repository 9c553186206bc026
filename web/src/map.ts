// The map on a canvas, which fills the positioned element that it is put into, and sets its buttons beside itself.
import "./drawing/map.css";
import { button, element } from "./dom";
import { Camera } from "./drawing/camera";
import { listenForGestures } from "./drawing/gestures";
import { keepLook, keptLook } from "./drawing/kept-look";
import { LetterPainter } from "./drawing/letter-painter";
import { type Painter, type Size, columns, inks, rows } from "./drawing/painter";
import { TilePainter } from "./drawing/tile-painter";
import { sheet, tilePicture } from "./drawing/tiles";
import type { Chart, Square } from "./engine";

export { inks };

/** Of a square, in the page's pixels. At the least, a whole level fits a phone. */
const leastWidth = 4;
const greatestWidth = 96;

export class MapView {
  readonly canvas = element("canvas", { className: "map", role: "img", ariaLabel: "The map" });
  private readonly look = keptLook();
  private readonly painters = { tiles: new TilePainter(), letters: new LetterPainter() };
  private readonly cameras = [new Camera(columns), new Camera(rows)];
  private readonly lookSwitch = button([], () => this.switchLook());
  private readonly tools = element(
    "div",
    // The keys stay with the game.
    { className: "map-tools", onmousedown: (event) => event.preventDefault() },
    button("−", () => this.zoomByStep(-1), { className: "zoom", title: "Zoom out", ariaLabel: "Zoom out" }),
    button("+", () => this.zoomByStep(1), { className: "zoom", title: "Zoom in", ariaLabel: "Zoom in" }),
    this.lookSwitch,
  );
  private square: Size = { width: 1, height: 1 };
  private origin = { x: 0, y: 0 };
  private shown?: Parameters<MapView["draw"]>;
  private focus = "";

  constructor(signal: AbortSignal) {
    const observer = new ResizeObserver(() => this.redraw());
    observer.observe(this.canvas);
    signal.addEventListener("abort", () => observer.disconnect());
    sheet.addEventListener("load", () => this.redraw(), { signal });
    this.followResolution(signal);
    listenForGestures(this.canvas, { drag: (...by) => this.drag(...by), zoom: (factor) => this.zoom(factor) });
    this.labelSwitch();
  }

  squareAt(event: MouseEvent): Square {
    const { left, top } = this.canvas.getBoundingClientRect();
    return [
      Math.floor(((event.clientX - left) * devicePixelRatio - this.origin.x) / this.square.width),
      Math.floor(((event.clientY - top) * devicePixelRatio - this.origin.y) / this.square.height),
    ];
  }

  draw(chart: Chart, hero: Square, cursor: Square | null = null) {
    this.shown = [chart, hero, cursor];
    if (!this.tools.isConnected) this.canvas.after(this.tools);
    if (!this.fit(cursor ?? hero)) return;
    const pen = this.canvas.getContext("2d")!;
    pen.resetTransform();
    pen.clearRect(0, 0, this.canvas.width, this.canvas.height);
    pen.translate(this.origin.x, this.origin.y);
    pen.font = `${Math.round(this.square.height * 0.84)}px "DejaVu Mono", monospace`;
    pen.textAlign = "center";
    this.painter.paint(pen, this.square, chart, hero);
    this.frame(pen, cursor ?? hero, cursor ? inks[11] : "#ffffff70", cursor ? 2 : 1);
  }

  private get painter(): Painter {
    return this.look.letters ? this.painters.letters : this.painters.tiles;
  }

  private redraw() {
    if (this.shown) this.draw(...this.shown);
  }

  /** The window may be moved to a screen with finer pixels. */
  private followResolution(signal: AbortSignal) {
    const changed = () => {
      this.redraw();
      this.followResolution(signal);
    };
    matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener("change", changed, { once: true, signal });
  }

  /** In the screen's own pixels, so that all is crisp. Returns whether there is any room. */
  private fit(focus: Square): boolean {
    const box = this.canvas.getBoundingClientRect();
    const [width, height] = [box.width, box.height].map((size) => Math.round(size * devicePixelRatio));
    if (!width || !height) return false;
    if (this.canvas.width !== width || this.canvas.height !== height) Object.assign(this.canvas, { width, height });
    if (this.focus !== focus.join()) this.cameras.forEach((camera) => camera.release());
    this.focus = focus.join();
    this.square = this.painter.squareFor(this.widthAt(this.look.zoom));
    const start = (axis: number, room: number, size: number) =>
      -Math.round(this.cameras[axis].start(room / size, focus[axis]) * size);
    this.origin = { x: start(0, width, this.square.width), y: start(1, height, this.square.height) };
    // For whatever must find a square on the page: where the map begins, and the size of a square.
    const frame = [this.origin.x, this.origin.y, this.square.width, this.square.height];
    this.canvas.dataset.frame = frame.map((size) => size / devicePixelRatio).join(" ");
    return true;
  }

  private widthAt(zoom: number): number {
    const width = this.painter.usualWidth(this.canvas) * zoom;
    return Math.min(greatestWidth * devicePixelRatio, Math.max(leastWidth * devicePixelRatio, width));
  }

  private frame(pen: CanvasRenderingContext2D, [x, y]: Square, colour: string, thickness: number) {
    const { width, height } = this.square;
    const line = Math.round(thickness * devicePixelRatio);
    Object.assign(pen, { lineWidth: line, strokeStyle: colour });
    pen.strokeRect(x * width + line / 2, y * height + line / 2, width - line, height - line);
  }

  private drag(east: number, south: number) {
    this.cameras[0].drag((east * devicePixelRatio) / this.square.width);
    this.cameras[1].drag((south * devicePixelRatio) / this.square.height);
    this.redraw();
  }

  private zoom(factor: number) {
    this.look.zoom = this.widthAt(this.look.zoom * factor) / this.painter.usualWidth(this.canvas);
    keepLook(this.look);
    this.redraw();
  }

  /** Far enough to reach another crisp size. */
  private zoomByStep(way: number) {
    const shownAt = (factor: number) => this.painter.squareFor(this.widthAt(this.look.zoom * factor)).width;
    const factor = [1.25, 1.5, 2].map((step) => step ** way).find((step) => shownAt(step) !== this.square.width);
    if (factor) this.zoom(shownAt(factor) / this.widthAt(this.look.zoom));
  }

  private switchLook() {
    Object.assign(this.look, { letters: !this.look.letters, zoom: 1 });
    keepLook(this.look);
    this.labelSwitch();
    this.redraw();
  }

  private labelSwitch() {
    this.lookSwitch.title = this.lookSwitch.ariaLabel = this.look.letters ? "Show tiles" : "Show letters";
    this.lookSwitch.replaceChildren(this.look.letters ? tilePicture("monster/valkyrie") : "@");
  }
}
