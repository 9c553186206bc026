// Draws the map in tiles. It keeps the level at the art's own size, and draws anew only the squares that change.
import { element } from "../dom";
import type { Chart, Square } from "../engine";
import { groundAt, groundTiles, isWall } from "./ground-tiles";
import { type Painter, type Size, columns, inks, marks, marksAt, rows, writeSymbol } from "./painter";
import { drawTile, sheet, tileSize } from "./tiles";

const usualWidth = 32;

/** Layers that are no tiles: a colour, and where in the square it goes. */
const washes: Record<string, [string, number, number, number, number]> = {
  remembered: ["#0a0c2466", 0, 0, tileSize, tileSize],
  dark: ["#0a0c2499", 0, 0, tileSize, tileSize],
  underWall: ["#0a0c1850", 0, 0, tileSize, 3],
  underHero: ["#ffe8a038", 0, 0, tileSize, tileSize],
  underMonster: ["#0a0c1860", 2, 13, 12, 3],
};
/** Stands before a tile that is to face east. */
const mirror = "mirror";

/** These stay bright when they are out of sight, since the eye looks for them. */
const landmarks = new Set("up-stairs down-stairs up-ladder down-ladder altar throne sink fountain".split(" "));

function groundLayers(chart: Chart, index: number): string[] {
  const layers = groundTiles(chart, index);
  if (!layers.length) return layers;
  const landmark = landmarks.has(groundAt(chart, index)) ? layers.splice(-1) : [];
  if (isWall(chart, index - columns) && !isWall(chart, index)) layers.push("underWall");
  if (groundAt(chart, index) === "dark-floor") layers.push("dark");
  else if (!(marksAt(chart, index) & marks.inSight)) layers.push("remembered");
  return [...layers, ...landmark];
}

export class TilePainter implements Painter {
  private readonly level = element("canvas", { width: columns * tileSize, height: rows * tileSize });
  private readonly drawn = new Array<string>(columns * rows).fill("");
  private hero = { column: 0, facesEast: false };

  usualWidth({ width, height }: Size) {
    return Math.max(
      usualWidth * devicePixelRatio,
      Math.floor(Math.min(width / columns, height / rows) / tileSize) * tileSize,
    );
  }

  /** Each pixel of the art is a whole number of the screen's, unless the player wants it smaller than the art. */
  squareFor(width: number): Size {
    const side = width < tileSize ? Math.floor(width) : Math.round(width / tileSize) * tileSize;
    return { width: side, height: side };
  }

  paint(pen: CanvasRenderingContext2D, square: Size, chart: Chart, hero: Square) {
    if (!sheet.naturalWidth) return;
    this.update(this.layersOf(chart, hero));
    pen.imageSmoothingEnabled = square.width < tileSize;
    pen.drawImage(this.level, 0, 0, columns * square.width, rows * square.height);
    for (const [index, [tile]] of chart.things) {
      if (tile) continue;
      pen.fillStyle = inks[parseInt(chart.colours[index], 16)];
      writeSymbol(pen, square, index, chart.symbols[index]);
    }
  }

  /** The hero faces the way of the last step, and monsters face the hero. */
  private layersOf(chart: Chart, [x, y]: Square): string[][] {
    if (x !== this.hero.column) this.hero = { column: x, facesEast: x > this.hero.column };
    const heroIndex = y * columns + x;
    const layers = this.drawn.map((_, index) => groundLayers(chart, index));
    if (layers[heroIndex]?.length) layers[heroIndex].push("underHero");
    for (const [index, tiles] of chart.things) {
      const facesEast = index === heroIndex ? this.hero.facesEast : index % columns < x;
      for (const tile of tiles.filter(Boolean)) {
        if (/^(monster|hero)\//.test(tile)) layers[index].push("underMonster", ...(facesEast ? [mirror] : []));
        layers[index].push(tile);
      }
    }
    return layers;
  }

  private update(layers: string[][]) {
    const pen = this.level.getContext("2d")!;
    layers.forEach((own, index) => {
      if (own.join() === this.drawn[index]) return;
      this.drawn[index] = own.join();
      const [left, top] = [(index % columns) * tileSize, Math.floor(index / columns) * tileSize];
      pen.resetTransform();
      pen.clearRect(left, top, tileSize, tileSize);
      own.forEach((layer, place) => {
        const isMirrored = own[place - 1] === mirror;
        pen.setTransform(isMirrored ? -1 : 1, 0, 0, 1, isMirrored ? left + tileSize : left, top);
        if (layer in washes) wash(pen, ...washes[layer]);
        else if (layer !== mirror) drawTile(pen, layer, 0, 0);
      });
    });
  }
}

function wash(pen: CanvasRenderingContext2D, colour: string, ...area: [number, number, number, number]) {
  pen.fillStyle = colour;
  pen.fillRect(...area);
}
