// The sheet of tiles, which the build makes from python/naiad/art.
import "./tiles.css";
import { element } from "../dom";
import { columns, names } from "../generated/tiles.js";
import address from "../generated/tiles.png";

export const tileSize = 16;
export const sheet = Object.assign(new Image(), { src: address });

const places = new Map(names.map((name, number) => [name, [number % columns, Math.floor(number / columns)]]));

export const hasTile = (name: string) => places.has(name);

export function drawTile(pen: CanvasRenderingContext2D, name: string, left: number, top: number) {
  const [column, row] = places.get(name) ?? places.get("other/strange-object")!;
  pen.drawImage(sheet, column * tileSize, row * tileSize, tileSize, tileSize, left, top, tileSize, tileSize);
}

/** For a list or a card, whose `--tile` is its size. It is blank for a name that has no tile. */
export function tilePicture(name: string): HTMLElement {
  const picture = element("i", { className: "tile", ariaHidden: "true" });
  const [column, row] = places.get(name) ?? [-1, -1];
  picture.dataset.tile = name;
  picture.style.cssText = `--column: ${column}; --row: ${row}; --columns: ${columns}`;
  return picture;
}
