// Lays out the engine's tables and cards. apps/web/reference_requests.cpp makes them.
import { element, note } from "../dom";
import { tilePicture } from "../drawing/tiles";
import type { Table } from "../engine";

export interface Headword {
  name: string;
  tile: string;
}

export interface Listing extends Table {
  /** One for each row, or none. */
  headwords: Headword[];
  drawing: string[];
}

/** It has one row. */
export interface Card extends Table {
  tile: string;
  /** That tells more. */
  topic?: string;
}

export type Linker = (name: string) => string;
type Value = Table["rows"][number][number];

const widestPage = 1180;
const labels: Record<string, string> = {
  ac: "AC",
  ac_bonus: "AC bonus",
  hp: "HP",
  pw: "Pw",
  damage_small: "Damage, small",
  damage_large: "Damage, large",
  extra_small: "Extra, small",
  extra_large: "Extra, large",
};
/** These hold ids with spaces between them. */
const lists = new Set(["attacks", "resists", "corpse_conveys", "generation", "traits", "confers", "in_use", "carried"]);

export const capitalised = (text: string) => text.charAt(0).toUpperCase() + text.slice(1);
const labelOf = (column: string) => labels[column] ?? capitalised(column.replaceAll("_", " "));

function textOf(column: string, value: Value): string {
  if (!lists.has(column)) return String(value);
  return String(value).replaceAll(" ", ", ").replaceAll(":physical", "").replace(/[-:]/g, " ");
}

export const linkTo = ({ name, tile }: Headword, link: Linker, text = name) =>
  element("a", { className: "headword", href: link(name) }, tilePicture(tile), text);

export function cardOf({ title, tile, columns, rows: [values], notes }: Card, ...more: Node[]) {
  const figures = columns.map((column, index) => {
    const text = textOf(column, values[index]);
    const className = lists.has(column) || text.length > 16 ? "long" : "";
    return element("div", { className }, element("dt", {}, labelOf(column)), element("dd", {}, text));
  });
  const heading = element("h2", {}, tilePicture(tile), title);
  return element(
    "article",
    { className: "card dossier" },
    heading,
    element("dl", {}, ...figures),
    ...notes.map(note),
    ...more,
  );
}

/** Each cell has its label, for a screen on which the columns do not fit side by side. */
function rowOf({ columns, rows, headwords }: Listing, index: number, link: Linker) {
  const cells = rows[index].map((value, place) => {
    const text = textOf(columns[place], value);
    const kind = typeof value === "number" ? "number" : "";
    const cell = element("td", { className: kind });
    const isTitle = place === 0 && headwords.length > 0;
    cell.classList.toggle("title", isTitle);
    if (text) cell.append(isTitle ? linkTo(headwords[index], link, text) : text);
    Object.assign(cell.dataset, { column: columns[place], label: labelOf(columns[place]) });
    return cell;
  });
  return element("tr", {}, ...cells);
}

function tableOf(listing: Listing, rows: HTMLElement[]) {
  const head = listing.columns.map((column, place) => {
    const isNumber = listing.rows.some((row) => typeof row[place] === "number");
    return element("th", { scope: "col", className: isNumber ? "number" : "" }, labelOf(column));
  });
  return element("table", {}, element("thead", {}, element("tr", {}, ...head)), element("tbody", {}, ...rows));
}

/** In the page's pixels, with room for a column's longest word and a few words of its longest text. */
function widthNeededBy({ columns, rows }: Listing): number {
  const [letter, gap, longest] = [8, 18, 18];
  const widths = columns.map((column, place) => {
    const lengths = rows.map((row) => Math.min(String(row[place]).length, longest));
    return Math.max(...lengths, ...column.split("_").map(({ length }) => length)) * letter + gap;
  });
  return widths.reduce((sum, width) => sum + width, 60);
}

/** A table whose rows can be narrowed down without being made again. */
export class ListingView {
  readonly section: HTMLElement;
  private readonly rows: HTMLElement[];
  private readonly texts: string[];

  constructor(listing: Listing, link: Linker, signal: AbortSignal) {
    const { title, rows, headwords, notes, drawing } = listing;
    this.rows = rows.map((_, index) => rowOf(listing, index, link));
    this.texts = this.rows.map((row, index) =>
      [headwords[index]?.name ?? "", ...[...row.children].map((cell) => cell.textContent)].join(" ").toLowerCase(),
    );
    this.section = element("section", { className: "card listing" }, element("h2", {}, title));
    if (rows.length) this.section.append(tableOf(listing, this.rows));
    this.section.append(...notes.map(note));
    if (drawing.length) this.section.append(element("pre", { tabIndex: 0 }, drawing.join("\n")));
    const isNarrow = matchMedia(`(max-width: ${Math.min(widthNeededBy(listing), widestPage)}px)`);
    const stack = () => this.section.classList.toggle("stacked", isNarrow.matches);
    isNarrow.addEventListener("change", stack, { signal });
    stack();
  }

  /** Returns whether any row has all the words. */
  narrow(words: string[]): boolean {
    const fits = this.texts.map((text) => words.every((word) => text.includes(word)));
    this.rows.forEach((row, index) => row.toggleAttribute("hidden", !fits[index]));
    this.section.hidden = words.length > 0 && !fits.includes(true);
    return !this.section.hidden;
  }
}
