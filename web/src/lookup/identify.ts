// What an item may be, from what the player has seen of it.
import { attempt, element, field, filledIn, input, keepInLink, note, select } from "../dom";
import type { Visit } from "../page";
import { type Listing, linkTo } from "./figures";

const subjects = "ring,wand,scroll,potion,spellbook,amulet,boots,gloves,cloak,helmet,gray stone,bag,lamp".split(",");
/** The field for a message, by the item that it tells of. */
const messageFields = { ring: "sink", wand: "engrave" };

function formFor({ link, choices }: Visit) {
  const number = (label: string, name: string, usual = "") =>
    field(label, input(name, link.get(name) ?? usual, { type: "number", min: "1", inputMode: "numeric" }));
  const message = (label: string, name: string, placeholder: string) =>
    Object.assign(field(label, input(name, link.get(name), { placeholder, maxLength: 1000 })), { className: "said" });
  const box = (label: string, name: string) =>
    element("label", { className: "box" }, input(name, "yes", { type: "checkbox", checked: link.has(name) }), label);
  const usual = link.has("engrave") ? "wand" : null;
  return element(
    "form",
    { className: "card", onsubmit: (event: Event) => event.preventDefault() },
    field("Item", select("what", subjects, link.get("what") ?? usual)),
    field("Rules", select("rules", choices.rulesets, link.get("rules") ?? "3.6")),
    message("The sink, for a ring", "sink", "Paste the message, or: glows white"),
    message("Engraving, for a wand", "engrave", "Paste the message, or: bugs stop"),
    number("Price asked", "buy"),
    number("Price offered", "sell"),
    number("Charisma", "cha", "11"),
    box("I was blind", "blind"),
    box("Tourist or dunce", "sucker"),
  );
}

/** A message says which item is meant, and another item has no use for it. */
function reconcile(form: HTMLFormElement, changed: EventTarget | null) {
  const control = (name: string) => form.elements.namedItem(name) as HTMLInputElement;
  for (const [subject, name] of Object.entries(messageFields)) {
    if (changed === control(name)) control("what").value = subject;
  }
  for (const [subject, name] of Object.entries(messageFields)) {
    if (control("what").value !== subject) control(name).value = "";
  }
}

function requestFor({ buy, sell, cha, sucker, blind, ...texts }: Record<string, string>) {
  const numbers = Object.entries({ buy, sell, cha }).filter(([, text]) => text);
  return {
    ...texts,
    ...Object.fromEntries(numbers.map(([name, text]) => [name, Number(text)])),
    sucker: Boolean(sucker),
    blind: Boolean(blind),
    do: "identify",
  };
}

function candidatesOf({ title, rows, headwords, notes }: Listing, rules: string) {
  const link = (search: string) => `#spoilers?${new URLSearchParams({ topic: "items", search, rules })}`;
  const candidates = rows.map(([name, chance, cost], index) => {
    const headword = headwords[index] ?? { name: String(name), tile: "" };
    const row = element(
      "li",
      {},
      linkTo(headword, link),
      element("small", {}, `costs ${cost}`),
      element("b", {}, String(chance)),
    );
    row.style.setProperty("--chance", String(chance));
    return row;
  });
  const list = rows.length ? [element("h2", {}, title), element("ol", {}, ...candidates)] : [];
  return element("section", { className: "card candidates" }, ...list, ...notes.map(note));
}

export function showIdentify(visit: Visit) {
  const form = formFor(visit);
  const results = element("div", { ariaLive: "polite" });
  const update = () => {
    const values = filledIn(form);
    keepInLink("identify", values);
    try {
      const { tables } = visit.engine.ask<{ tables: Listing[] }>(requestFor(values));
      results.replaceChildren(candidatesOf(tables[0], values.rules));
    } catch (error) {
      // Here, and not above the page, where it would move the form under the hand that fills it in.
      results.replaceChildren(element("p", { className: "card" }, `${(error as Error).message}.`));
    }
  };
  form.oninput = ({ target }) => {
    reconcile(form, target);
    attempt(update);
  };
  const heading = [element("h1", {}, "What is it?"), note("Fill in what you have seen, in any NetHack.")];
  visit.root.append(...heading, element("div", { className: "inquiry" }, form, results));
  update();
}
