// Chances as bars and as a curve.
import { element } from "./dom";

export interface Chance {
  probability: string;
  value: number;
  exact: boolean;
  interval?: [number, number];
}

export interface Bar {
  label: string;
  detail?: string;
  chance: Chance;
  chosen?: boolean;
}

export const percent = (value: number) => `${Number((100 * value).toPrecision(3))}%`;

export const fraction = ({ exact, probability, interval }: Chance) =>
  exact || !interval ? probability : `sampled: ${interval.map(percent).join(" to ")}`;

export function bars(rows: Bar[]): HTMLElement {
  const highest = Math.max(...rows.map(({ chance }) => chance.value), 1e-9);
  const lines = rows.map(({ label, detail, chance, chosen }) => {
    const bar = element("div", { className: "bar" });
    bar.style.width = `${(100 * chance.value) / highest}%`;
    return element(
      "tr",
      { className: chosen ? "chosen" : "" },
      element("th", { scope: "row" }, label, element("small", {}, detail ?? "")),
      element("td", {}, bar),
      element("td", { className: "number" }, percent(chance.value)),
      element("td", { className: "number fraction" }, fraction(chance)),
    );
  });
  return element("table", { className: "bars" }, element("tbody", {}, ...lines));
}

function shape(tag: string, attributes: Record<string, string | number>, ...children: (Node | string)[]) {
  const made = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, String(value));
  made.append(...children);
  return made;
}

export function curve(points: (Chance & { depth: number })[], chosenDepth: number): Element {
  const highest = Math.max(...points.map(({ value }) => value)) || 1;
  const x = (depth: number) => 66 + ((depth - 1) * 400) / (points.length - 1);
  const y = (value: number) => 220 - (200 * value) / highest;
  const rules = [0, highest / 2, highest].flatMap((value) => [
    shape("line", { x1: 60, x2: 472, y1: y(value), y2: y(value) }),
    shape("text", { x: 54, y: y(value) + 4, "text-anchor": "end" }, percent(value)),
  ]);
  const depths = [1, 5, 10, 15, 20].map((depth) =>
    shape("text", { x: x(depth), y: 242, "text-anchor": "middle" }, String(depth)),
  );
  const titles = points.map((point) => `Level ${point.depth}: ${fraction(point)}`);
  const dots = points.map(({ depth, value }, index) =>
    shape(
      "circle",
      { cx: x(depth), cy: y(value), r: depth === chosenDepth ? 6 : 3.5, class: depth === chosenDepth ? "chosen" : "" },
      shape("title", {}, titles[index]),
    ),
  );
  const line = shape("polyline", { points: points.map(({ depth, value }) => `${x(depth)},${y(value)}`).join(" ") });
  return shape(
    "svg",
    { viewBox: "0 0 480 250", role: "img", "aria-label": titles.join(", ") },
    ...rules,
    ...depths,
    line,
    ...dots,
  );
}
