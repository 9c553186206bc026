// Lays out lines that were set for a grid of letters, so that they fit any width.
import { element, note } from "../dom";
import type { Table } from "../engine";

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

/** A table if the lines have columns, and else a list. A line with others indented below it heads them. */
export function pageOf(lines: string[], marked: boolean[] = []): HTMLElement {
  const cells = cellsOf(lines);
  const mark = (index: number) => (marked[index] ? " current" : "");
  if (cells[0]?.length > 1) {
    const row = (texts: string[], index: number) =>
      element("tr", { className: mark(index) }, ...texts.map((text) => element("td", {}, text)));
    return element("table", { className: "columns" }, element("tbody", {}, ...cells.map(row)));
  }
  const least = Math.min(...lines.filter((line) => line.trim()).map(depthOf));
  const kindOf = (line: string, next = "") => {
    if (!line.trim()) return "gap";
    if (depthOf(line) > least) return "inner";
    return next.trim() && depthOf(next) > least ? "head" : "";
  };
  const item = (line: string, index: number) =>
    element("li", { className: kindOf(line, lines[index + 1]) + mark(index) }, line.trim());
  return element("ul", { className: "lines" }, ...lines.map(item));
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
