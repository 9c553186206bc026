// The game's menus, pages and lines of text. The engine holds their state, and this shows it whole.
import { button, element } from "../dom";
import { tilePicture } from "../drawing/tiles";
import { code, named } from "../keys";
import { inked } from "./hud";
import { icon } from "./icons";
import { cellsOf, pageOf } from "./pages";
import { keyed, redraw } from "./redraw";
import { type Prompt, type Row, type Screen, type Send, isTouch, pressing } from "./screen";
import { scrollByKey } from "./scrolling";

/** A menu of rows no longer than this may stand in several columns. */
const longestShortRow = 22;

const needsSheet = (prompt: Prompt | null): prompt is Prompt =>
  prompt !== null && ["item", "text", "menu", "finder", "page"].includes(prompt.kind);

/** In columns where there is room. `widths` are in letters. */
function wordsOf(cells: string[], widths: number[]): HTMLElement {
  if (cells.length === 1) return element("span", {}, cells[0]);
  const cell = (text: string, column: number) => {
    const made = element("span", {}, `${text} `);
    made.style.setProperty("--letters", String(widths[column]));
    return made;
  };
  return element("span", { className: "cells" }, ...cells.map(cell));
}

export class Sheet {
  private readonly title = element("h2", { id: "sheet-title" });
  private readonly close = button(icon("close"), () => this.cancel(), { className: "close" });
  private readonly field = element("input", { autocomplete: "off", autocapitalize: "off", maxLength: 256 });
  private readonly hint = element("p", { className: "note", ariaLive: "polite" });
  private readonly typing = element("div", { className: "typing" }, this.field, this.hint);
  private readonly body = element("div", { className: "body" });
  private readonly foot = element("div", { className: "foot" });
  readonly root = element(
    "div",
    { className: "sheet", role: "dialog", hidden: true, tabIndex: -1 },
    element("div", { className: "head" }, this.title, this.close),
    this.typing,
    this.body,
    this.foot,
  );
  private prompt: Prompt | null = null;

  constructor(private readonly send: Send) {
    for (const named of [this.root, this.field]) named.setAttribute("aria-labelledby", this.title.id);
    this.field.spellcheck = false;
    this.field.enterKeyHint = "done";
    this.field.oninput = () => send({ do: "text", text: this.field.value });
  }

  /** At once, and not when the screen is drawn, or the next letter would be added to a stale text. */
  keepTextOf({ prompt }: Screen) {
    const typed = prompt?.typed ?? "";
    if (this.field.value !== typed) this.field.value = typed;
  }

  /** Whether the field itself is to deal with the key. */
  isEditedBy({ target, key }: KeyboardEvent, { prompt }: Screen): boolean {
    const isEngines = ["Enter", "Escape", "Tab", "ArrowUp", "ArrowDown", "PageUp", "PageDown"].includes(key);
    return target === this.field && typeof prompt?.typed === "string" && !isEngines;
  }

  /** Returns whether the key has only moved about in the list. */
  move({ key }: KeyboardEvent): boolean {
    const { prompt } = this;
    if (!prompt || prompt.kind === "text" || prompt.rows.some(({ letter }) => letter === key)) return false;
    if (prompt.typed !== null || prompt.kind === "item") {
      if (key.startsWith("Page")) return scrollByKey(this.body, key);
      if (prompt.typed !== null || !key.startsWith("Arrow")) return false;
    }
    const rows = [...this.body.querySelectorAll("button")];
    if (rows.length === 0 || (key !== "ArrowDown" && key !== "ArrowUp")) return scrollByKey(this.body, key);
    const place = rows.indexOf(document.activeElement as HTMLButtonElement);
    rows.at(key === "ArrowDown" ? (place + 1) % rows.length : Math.max(place, 0) - 1)!.focus();
    return true;
  }

  draw(screen: Screen, isNew: boolean) {
    const prompt = needsSheet(screen.prompt) ? screen.prompt : null;
    const before = this.prompt;
    this.prompt = prompt;
    this.root.hidden = !prompt;
    if (!prompt) return void (before && this.body.replaceChildren());
    this.root.className = `sheet ${prompt.kind}-sheet`;
    this.close.ariaLabel = prompt.kind === "page" ? "Close" : "Cancel";
    this.typing.hidden = prompt.typed === null;
    this.field.placeholder = prompt.kind === "text" ? "" : "Search";
    redraw(this.title, [this.titleOf(prompt), ...(prompt.count ? [element("small", {}, ` × ${prompt.count}`)] : [])]);
    redraw(this.hint, [
      prompt.completion ? `#${prompt.typed}${prompt.completion}` : prompt.kind === "text" ? prompt.hint : "",
    ]);
    redraw(this.body, this.contentsOf(prompt));
    redraw(this.foot, this.buttonsOf(prompt));
    if (isNew) this.body.scrollTop = 0;
    this.body.querySelector(".current")?.scrollIntoView({ block: "nearest" });
    const typingHasChanged = (before?.typed === null) !== (prompt.typed === null);
    if (!before || before.title !== prompt.title || typingHasChanged) this.takeFocus(prompt);
  }

  private titleOf({ title, rows }: Prompt): string {
    if (title === "#") return "Which command?";
    return title || (rows.some(({ tile }) => tile !== undefined) ? "Your pack" : "");
  }

  /** On a phone the keyboard would hide a list that is mostly short. */
  private takeFocus({ kind, typed }: Prompt) {
    // One who types on a phone's keyboard would lose it.
    if (document.activeElement?.closest(".keys")) return;
    (typed === null || (kind === "finder" && isTouch()) ? this.root : this.field).focus({ preventScroll: true });
  }

  /** The first Esc would only clear the text. */
  private cancel() {
    if (this.prompt?.kind === "text") this.send({ do: "text", text: "" });
    this.send(pressing(named.Escape));
  }

  private contentsOf(prompt: Prompt): Node[] {
    const { kind, rows, offers } = prompt;
    if (kind === "text")
      return offers.map((text) =>
        keyed(
          text,
          button(text, () => this.send({ do: "text", text }), { className: "offer" }),
        ),
      );
    if (kind === "page") return pageOf(rows);
    if (rows.length === 0)
      return [element("p", { className: "note" }, kind === "item" ? "You carry nothing." : "Nothing fits.")];
    const choices = rows.filter(({ key }) => key !== undefined);
    const cells = cellsOf(choices.map(({ text }) => text));
    const widths = (cells[0] ?? []).map((_, column) => Math.max(...cells.map((row) => row[column].length)));
    const entries = rows
      .filter(({ text, key }) => text || key !== undefined)
      .map((row) =>
        row.key === undefined
          ? element("li", { className: "group" }, row.text)
          : this.entry(row, wordsOf(cells[choices.indexOf(row)], widths), prompt),
      );
    const isShort = kind !== "finder" && !prompt.marks && choices.every(({ text }) => text.length <= longestShortRow);
    return [element("ul", { className: isShort ? "entries short" : "entries" }, ...entries)];
  }

  private entry(row: Row, words: HTMLElement, { marks }: Prompt): HTMLElement {
    const { key = 0, letter = "", text, tile, count = 1, amount = 0 } = row;
    const choose = button(
      [element("kbd", {}, letter), ...(tile === undefined ? [] : [tilePicture(tile)]), inked(row.ink, words)],
      () => this.send(pressing(key)),
      { className: row.current ? "entry current" : "entry" },
    );
    if (marks) Object.assign(choose, { role: "checkbox", ariaChecked: String(amount > 0) });
    return keyed(
      `${key} ${text}`,
      element("li", {}, choose, ...(amount > 0 && count > 1 ? [this.amountField(row)] : [])),
    );
  }

  private amountField({ key = 0, text, count, amount }: Row): HTMLElement {
    const field = element("input", { type: "number", min: "1", max: String(count), value: String(amount) });
    field.ariaLabel = `How many of ${text}`;
    field.onchange = ({ target }) => {
      const wanted = Math.floor((target as HTMLInputElement).valueAsNumber);
      this.send(pressing(...[...(wanted > 0 ? String(Math.min(wanted, count ?? 1)) : "")].map(code), key));
    };
    return field;
  }

  /** A click on a button leaves the focus in a field, whose change would then not count. */
  private finish() {
    this.root.focus();
    this.send(pressing(named.Enter));
  }

  private buttonsOf({ kind, marks, keys, rows, hint }: Prompt): Node[] {
    const key = (label: string, letter: string) =>
      keyed(
        label,
        button(label, () => this.send(pressing(code(letter)))),
      );
    const main = (label: string) =>
      keyed(
        label,
        button(label, () => this.finish(), { className: "main" }),
      );
    if (kind === "text") return [main("OK")];
    if (kind === "item") return keys && rows.length ? [key("Something else", "*")] : [];
    if (marks) return [key("All", "."), key("None", "-"), main("Done")];
    return hint && kind !== "finder" ? [element("p", { className: "note" }, hint)] : [];
  }
}
