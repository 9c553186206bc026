// The parts of an answer. docs/odds.md describes their data.
import { element, note, tableOf } from "../dom";
import { type Chance, bars, curve, figure, percent } from "./charts";

export type Outcome = Chance & { name: string; words: string; message: string; effect: string; sources: string };

export interface Odds extends Chance {
  answer: string;
  assumptions: string[];
  scene: string;
  outcomes?: Outcome[];
  events?: Outcome[];
  effects?: (Chance & { name: string; harmful: boolean })[];
}

interface Forecast {
  value: number;
  tries: number;
  risks: Record<string, number>;
}

export interface Advice extends Forecast {
  answer: string;
  assumptions: string[];
  policy: string[];
  alternatives: (Forecast & { play: string })[];
}

const titled = (title: string, ...contents: Node[]) => [element("h2", {}, title), ...contents];
const capitalised = (words: string) => words.charAt(0).toUpperCase() + words.slice(1);

export function verdict({ answer, assumptions }: Odds | Advice): Node[] {
  const [first, ...rest] = answer.split("  ");
  const lead = element("p", { className: "verdict" }, element("b", {}, first));
  const assumed = element("details", {}, element("summary", {}, "What it assumes"), ...assumptions.map(note));
  return [lead, ...rest.map((sentence) => element("p", {}, sentence)), assumed];
}

function detailOf({ name, message, effect, sources }: Outcome): string {
  // Only a line of a table of the rules, which has a dotted name, has one wording.
  const said = /^\w+\.\w/.test(name) && !name.startsWith("fight.") && message ? `“${message}”` : "";
  return [said, name.startsWith("fight.") ? "" : effect, sources && `If it is: ${sources}`].filter(Boolean).join(" · ");
}

export function outcomes({ outcomes = [] }: Odds, title: string): Node[] {
  const possible = outcomes.filter(({ value }) => value > 0);
  return titled(
    title,
    bars(possible.map((row) => ({ label: capitalised(row.words), detail: detailOf(row), chance: row }))),
  );
}

export function harms({ effects = [] }: Odds, title: string): Node[] {
  const harmful = effects.filter((row) => row.harmful && row.value > 0);
  return harmful.length
    ? titled(title, bars(harmful.map((row) => ({ label: capitalised(row.name), chance: row }))))
    : [];
}

export function sideBySide(sides: [rules: string, odds: Odds][]): Node[] {
  const names = new Set(sides.flatMap(([, { outcomes = [] }]) => outcomes.map(({ words }) => words)));
  const cell = ({ outcomes = [] }: Odds, name: string) => {
    const row = outcomes.find(({ words }) => words === name);
    return row ? figure(row) : "0%";
  };
  const rows = [...names].map((name) => [capitalised(name), ...sides.map(([, odds]) => cell(odds, name))]);
  const columns = ["outcome", ...sides.map(([rules]) => rules)];
  return [...tableOf({ title: "Side by side, for one try", columns, rows, notes: [] }).childNodes];
}

export function byDepth(points: (Chance & { depth: number })[], depth: number): Node[] {
  const legend = points.every(({ exact }) => exact)
    ? []
    : [note("A hollow point is sampled. Its line is the 95% interval.")];
  return titled("By dungeon level", curve(points, depth), ...legend);
}

export const byRules = (rows: (Chance & { rules: string })[], rules: string) =>
  titled("By ruleset", bars(rows.map((row) => ({ label: row.rules, chance: row, chosen: row.rules === rules }))));

export function policy({ policy }: Advice): Node[] {
  const lines = policy.map((line) => element("li", {}, line));
  return lines.length ? titled("What to do", element("ul", { className: "policy" }, ...lines)) : [];
}

export function risks(advice: Advice): Node[] {
  const plays = [...(advice.policy.length ? [{ ...advice, play: "As advised" }] : []), ...advice.alternatives];
  if (!plays.length) return [];
  // A row for each figure, since there are more figures than plays and a phone is narrow.
  const rows = [
    ["Success", ...plays.map(({ value }) => percent(value))],
    ["Tries", ...plays.map(({ tries }) => tries.toFixed(1))],
    ...Object.keys(advice.risks).map((name) => [
      capitalised(name),
      ...plays.map((one) => `≈${percent(one.risks[name])}`),
    ]),
  ];
  const columns = ["figure", ...plays.map(({ play }) => play)];
  return [...tableOf({ title: "The chance, and the risks on the way", columns, rows, notes: [] }).childNodes];
}
