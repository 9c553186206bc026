// Builds the page. Text only ever becomes text nodes, so nothing that a player or a link supplies is markup.
import type { Table } from "./engine";

type Child = Node | string;
type Properties<Tag extends keyof HTMLElementTagNameMap> = Partial<
  Omit<HTMLElementTagNameMap[Tag], "innerHTML" | "outerHTML" | "style">
>;

export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Properties<Tag> = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

export function button(label: Child | Child[], onclick: () => void, properties: Properties<"button"> = {}) {
  return element("button", { type: "button", onclick, ...properties }, ...[label].flat());
}

export function field(label: string, control: HTMLElement) {
  return element("label", {}, element("span", {}, label), control);
}

/** A choice is a value, or a value and its label. */
export function select(name: string, choices: (string | [string, string])[], value: string | null) {
  const pairs = choices.map((choice) => (typeof choice === "string" ? [choice, choice] : choice));
  // What a link asks for is passed on even if it is wrong, so that the engine can say why.
  if (value !== null && !pairs.some(([known]) => known === value)) pairs.push([value, value]);
  return element(
    "select",
    { name },
    ...pairs.map(([known, label]) => element("option", { value: known, selected: known === value }, label)),
  );
}

export function input(name: string, value: string | null, properties: Properties<"input"> = {}) {
  return element("input", { name, value: value ?? "", autocomplete: "off", ...properties });
}

export function filledIn(form: HTMLFormElement): Record<string, string> {
  return Object.fromEntries(
    [...new FormData(form)].filter(([, value]) => typeof value === "string" && value.trim() !== ""),
  ) as Record<string, string>;
}

/** Keeps the address a link to what is shown. */
export function keepInLink(page: string, values: Record<string, string>) {
  const query = new URLSearchParams(values).toString();
  history.replaceState(null, "", `#${page}${query && "?"}${query}`);
}

export function complain(trouble: unknown) {
  document.querySelector("#trouble")!.textContent = trouble instanceof Error ? trouble.message : String(trouble);
}

/** Shows why it failed, if it does. */
export async function attempt(work: () => void | Promise<void>) {
  complain("");
  try {
    await work();
  } catch (error) {
    complain(error);
  }
}

const largestFile = 64 << 20;

export function filePicker(label: string, take: (bytes: Uint8Array) => void) {
  const picker = element("input", { type: "file" });
  picker.onchange = () =>
    attempt(async () => {
      const file = picker.files![0];
      if (file.size > largestFile) throw new Error("That file is larger than 64 MiB.");
      const bytes = new Uint8Array(await file.arrayBuffer());
      picker.value = "";
      take(bytes);
    });
  return field(label, picker);
}

export function tableOf({ title, columns, rows, notes }: Table) {
  const head = element("tr", {}, ...columns.map((name) => element("th", { scope: "col" }, name.replaceAll("_", " "))));
  const cell = (value: string | number) => element("td", { className: typeof value }, String(value));
  const body = element("tbody", {}, ...rows.map((row) => element("tr", {}, ...row.map(cell))));
  const table = element("table", {}, element("thead", {}, head), body);
  return element(
    "section",
    { className: "card" },
    element("h2", {}, title),
    element("div", { className: "scrolls", tabIndex: 0 }, table),
    ...notes.map(note),
  );
}

export function note(text: string) {
  return element("p", { className: "note" }, text);
}

export function download(bytes: Uint8Array, name: string) {
  const href = URL.createObjectURL(new Blob([new Uint8Array(bytes)]));
  element("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
