// Which tiles make up the ground of a square, given its neighbours.
import type { Chart } from "../engine";
import { columns } from "./painter";
import { hasTile } from "./tiles";

const withoutFloor = new Set(["corridor", "water", "lava", "ice", "air", "drawbridge", "raised-drawbridge"]);

export const groundAt = (chart: Chart, index: number): string =>
  chart.groundNames[chart.grounds.charCodeAt(index) - "0".charCodeAt(0)] ?? "unexplored";

export function isWall(chart: Chart, index: number) {
  const ground = groundAt(chart, index);
  return ground.endsWith("-wall") || ground.endsWith("-corner");
}

/** One square in five has another look, and always the same. */
function varied(name: string, index: number) {
  const mixed = Math.imul(index, 0x9e3779b1);
  const lot = (Math.imul(mixed ^ (mixed >>> 15), 0x85ebca6b) >>> 16) % 10;
  return lot < 2 ? `${name}-${lot + 2}` : name;
}

function wallParts(chart: Chart, index: number): string[] {
  const showsFace = (at: number) => !isWall(chart, at + columns);
  const parts = [showsFace(index) ? "wall-face" : "wall-top"];
  if (!isWall(chart, index - columns)) parts.push("wall-rim-north");
  for (const [side, beside] of Object.entries({ west: index - 1, east: index + 1 })) {
    if (!isWall(chart, beside)) parts.push(showsFace(index) ? `wall-end-${side}` : `wall-rim-${side}`);
    else if (showsFace(beside) && !showsFace(index)) parts.push(`wall-low-rim-${side}`);
  }
  return parts;
}

function partsOf(chart: Chart, index: number): string[] {
  const ground = groundAt(chart, index);
  if (ground === "unexplored" || ground === "stone") return [];
  if (isWall(chart, index)) return wallParts(chart, index);
  if (ground === "floor" || ground === "dark-floor") return [varied("floor", index)];
  if (!withoutFloor.has(ground)) return ["floor", ground];
  const own = hasTile(`ground/${varied(ground, index)}`) ? varied(ground, index) : ground;
  const hasBank =
    ["water", "lava"].includes(ground) && ![ground, "unexplored"].includes(groundAt(chart, index - columns));
  return hasBank ? [own, "bank"] : [own];
}

/** From the bottom up, in the colours of the branch where it has its own. */
export function groundTiles(chart: Chart, index: number): string[] {
  return partsOf(chart, index).map((part) =>
    hasTile(`ground/${part}.${chart.branch}`) ? `ground/${part}.${chart.branch}` : `ground/${part}`,
  );
}
