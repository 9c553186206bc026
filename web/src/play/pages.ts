// Lays out lines that were set for a grid of letters, so that they fit any width.
import { element, note } from "../dom";
import type { Table } from "../engine";
import type { Row } from "./screen";

const shortestFullLine = 60;

/** Whether there is a gap of two blanks here that does not merely end a sentence. */
const hasWideGapAt = (line: string, column: number) =>
  line.startsWith("  ", column - 1) && /[^\s.!?:"]\s*$/.test(line.slice(0, column));

/** The cells of each line, cut where all the lines have a gap. Lines of prose stay whole. */
export function cellsOf(lines: string[]): string[][] {
  const starts = [0];
  const width = Math.max(0, ...lines.map((line) => line.trimEnd().length));
  for (let column = 1; column < width; ++column) {
    const isGap = lines.every((line) => (line[column] ?? " ") === " ");
    const isWide = isGap && lines.some((line) => hasWideGapAt(line, column) || hasWideGapAt(line, column + 1));
    if (isWide && lines.some((line) => line.slice(starts.at(-1), column).trim())) starts.push(column);
  }
  return lines.map((line) => starts.map((start, index) => line.slice(start, starts[index + 1]).trim()));
}

const depthOf = (line: string) => line.search(/\S|$/);

type Line = Pick<Row, "text" | "current">;

/** Prose that was broken for a terminal flows again. A list has no full stop at its end. */
function rejoined(lines: Line[]): Line[] {
  if (!/[.!?]"?$/.test(lines.at(-1)!.text)) return lines;
  const whole: Line[] = [];
  lines.forEach((line, index) => {
    const before = lines[index - 1]?.text ?? "";
    if (before.length < shortestFullLine || /[.!?:]$/.test(before) || depthOf(line.text) > 0) return whole.push(line);
    const { text, current } = whole.pop()!;
    whole.push({ text: `${text} ${line.text}`, current: current || line.current });
  });
  return whole;
}

/** A line with others indented below it heads them. */
function listOf(lines: Line[]): HTMLElement {
  const least = Math.min(...lines.map(({ text }) => depthOf(text)));
  const isInner = (line?: Line) => line !== undefined && depthOf(line.text) > least;
  const item = (line: Line, index: number) => {
    const rank = isInner(line) ? "inner" : isInner(lines[index + 1]) ? "head" : "";
    return element("li", { className: line.current ? `${rank} current` : rank }, line.text.trim());
  };
  return element("ul", { className: "lines" }, ...lines.map(item));
}

function blockOf(lines: Line[]): HTMLElement {
  const cells = cellsOf(lines.map(({ text }) => text));
  if (cells[0].length === 1) return listOf(rejoined(lines));
  const row = (texts: string[], index: number) =>
    element(
      "tr",
      { className: lines[index].current ? "current" : "" },
      ...texts.map((text) => element("td", {}, text)),
    );
  return element("table", { className: "columns" }, element("tbody", {}, ...cells.map(row)));
}

/** Each run between blank lines is a table if it has columns, and else a list. */
export function pageOf(lines: Line[]): HTMLElement[] {
  const blocks: Line[][] = [[]];
  for (const line of lines) {
    if (line.text.trim()) blocks.at(-1)!.push(line);
    else blocks.push([]);
  }
  return blocks.filter(({ length }) => length > 0).map(blockOf);
}

/** Each cell knows its column, for a narrow screen on which a row becomes a small card. */
export function fittedTable({ title, columns, rows, notes }: Table): HTMLElement {
  const head = element("tr", {}, ...columns.map((name) => element("th", { scope: "col" }, name.replaceAll("_", " "))));
  const cell = (value: string | number, index: number) => {
    const made = element("td", { className: typeof value }, String(value));
    made.dataset.column = columns[index];
    return made;
  };
  const body = element("tbody", {}, ...rows.map((row) => element("tr", {}, ...row.map(cell))));
  return element(
    "section",
    { className: "fitted" },
    ...(title ? [element("h3", {}, title)] : []),
    ...(rows.length ? [element("table", {}, element("thead", {}, head), body)] : []),
    ...notes.map(note),
  );
}
