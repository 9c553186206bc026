// Chances as bars and as a curve.
import { element } from "../dom";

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

const longestFraction = 19;

export const percent = (value: number) => `${Number((100 * value).toPrecision(3))}%`;

export const fraction = ({ exact, probability, interval }: Chance) =>
  exact || !interval ? probability : `sampled: ${interval.map(percent).join(" to ")}`;

/** A sampled chance is paler, and has a whisker for its interval. */
function track({ value, exact, interval }: Chance, highest: number): HTMLElement {
  const share = (part: number) => `${Math.min(100, (100 * part) / highest)}%`;
  const bar = element("div", { className: exact ? "bar" : "bar sampled" });
  bar.style.width = share(value);
  if (!interval) return element("div", { className: "track" }, bar);
  const whisker = element("div", { className: "whisker" });
  Object.assign(whisker.style, { left: share(interval[0]), width: share(interval[1] - interval[0]) });
  return element("div", { className: "track" }, bar, whisker);
}

const topOf = ({ value, interval }: Chance) => interval?.[1] ?? value;
export const figure = (chance: Chance) => (chance.exact ? "" : "≈") + percent(chance.value);

export function bars(rows: Bar[]): HTMLElement {
  const highest = Math.max(...rows.map(({ chance }) => topOf(chance)), 1e-9);
  const lines = rows.map(({ label, detail, chance, chosen }) =>
    element(
      "tr",
      { className: chosen ? "chosen" : "" },
      element("th", { scope: "row" }, label, element("small", {}, detail ?? "")),
      element("td", {}, track(chance, highest)),
      element("td", { className: "number" }, figure(chance)),
      element(
        "td",
        { className: "number fraction" },
        chance.probability.length > longestFraction ? "exact" : fraction(chance),
      ),
    ),
  );
  return element("table", { className: "bars" }, element("tbody", {}, ...lines));
}

function shape(tag: string, attributes: Record<string, string | number>, ...children: (Node | string)[]) {
  const made = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, String(value));
  made.append(...children);
  return made;
}

export function curve(points: (Chance & { depth: number })[], chosenDepth: number): Element {
  const highest = Math.max(...points.map(topOf)) || 1;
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
  const whiskers = points.flatMap(({ depth, interval }) =>
    interval
      ? [shape("line", { x1: x(depth), x2: x(depth), y1: y(interval[0]), y2: y(interval[1]), class: "interval" })]
      : [],
  );
  const dots = points.map(({ depth, value, exact }, index) => {
    const marks = `${depth === chosenDepth ? "chosen" : ""} ${exact ? "" : "sampled"}`.trim();
    const radius = depth === chosenDepth ? 6 : 3.5;
    return shape("circle", { cx: x(depth), cy: y(value), r: radius, class: marks }, shape("title", {}, titles[index]));
  });
  const line = shape("polyline", { points: points.map(({ depth, value }) => `${x(depth)},${y(value)}`).join(" ") });
  return shape(
    "svg",
    { viewBox: "0 0 480 250", class: "curve", role: "img", "aria-label": titles.join(", ") },
    ...rules,
    ...depths,
    line,
    ...whiskers,
    ...dots,
  );
}
