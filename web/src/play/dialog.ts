// What the page shows by itself, over the game or the lobby.
import { questionHasChanged } from "../clicks";
import { button, element } from "../dom";
import { icon } from "./icons";
import { isTouch } from "./screen";
import { scrollByKey } from "./scrolling";

export const isDialogOpen = (): boolean => document.querySelector("dialog[open]") !== null;

export function closeDialog() {
  for (const dialog of document.querySelectorAll("dialog")) {
    dialog.close();
    dialog.remove();
  }
}

interface Parts {
  className?: string;
  /** These two stay in sight above and below what scrolls. */
  top?: Node[];
  foot?: Node[];
}

/** In the place of any other. It is read as NetHack's pages are: Space goes on, and in the end closes it. */
export function openDialog(title: string, contents: Node[], { className = "", top = [], foot = [] }: Parts = {}) {
  closeDialog();
  questionHasChanged();
  const body = element("div", { className: "body", tabIndex: 0, autofocus: true }, ...contents);
  const close = button(icon("close"), closeDialog, { className: "close", ariaLabel: "Close" });
  const dialog = element(
    "dialog",
    { className: `sheet ${className}`, ariaLabel: title },
    element("div", { className: "head" }, element("h2", {}, title), close),
    ...top,
    body,
    element("div", { className: "foot" }, ...foot),
  );
  dialog.onclose = () => dialog.remove();
  dialog.onmousedown = ({ target }) =>
    target === dialog && dialog.addEventListener("click", closeDialog, { once: true });
  dialog.onkeydown = (event) => {
    event.stopPropagation();
    const scrolls =
      event.target === body || (event.key.startsWith("Page") && !(event.target instanceof HTMLTextAreaElement));
    if (scrolls && scrollByKey(body, event.key)) return event.preventDefault();
    if (event.key !== "Escape" && !(event.target === body && [" ", "Enter", "q"].includes(event.key))) return;
    event.preventDefault();
    closeDialog();
  };
  document.querySelector("main")!.append(dialog);
  dialog.showModal();
  return { dialog, body };
}

export interface Findable {
  row: HTMLElement;
  name: string;
  words: string;
  choose(): void;
}

/** A field that narrows the rows to those with all its words. The arrows move among them, and Enter chooses. */
export function searchField(label: string, all: Findable[]): HTMLElement {
  const field = element("input", { type: "search", ariaLabel: label, placeholder: label, autocomplete: "off" });
  Object.assign(field, { autocapitalize: "off", spellcheck: false, autofocus: !isTouch() });
  let found = all;
  let current: Findable | undefined;
  const point = (at: Findable | undefined) => {
    current?.row.classList.remove("current");
    current = at;
    current?.row.classList.add("current");
    current?.row.scrollIntoView({ block: "nearest" });
  };
  field.oninput = () => {
    const typed = field.value.toLowerCase().trim();
    found = all.filter(({ words }) => typed.split(" ").every((word) => words.toLowerCase().includes(word)));
    for (const each of all) each.row.hidden = !found.includes(each);
    point(typed ? (found.find(({ name }) => name === typed) ?? found[0]) : undefined);
  };
  field.onkeydown = (event) => {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (step) point(found[Math.max(0, Math.min(found.indexOf(current!) + step, found.length - 1))]);
    else if (event.key === "Enter") current?.choose();
    else return;
    event.preventDefault();
  };
  return element("div", { className: "typing" }, field);
}
