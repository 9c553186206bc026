// The pages that look things up: what an item may be, and the game's tables.
import { attempt, element, field, filledIn, input, keepInLink, note, select, tableOf } from "./dom";
import type { Table } from "./engine";
import type { Visit } from "./page";

/** Shows the tables again whenever the form changes. */
function lookUp(
  { root }: Visit,
  page: string,
  heading: Node[],
  fields: Node[],
  tablesFor: (values: Record<string, string>) => Table[],
) {
  const form = element("form", { className: "card", onsubmit: (event: Event) => event.preventDefault() }, ...fields);
  const results = element("div");
  const update = () =>
    attempt(() => {
      keepInLink(page, filledIn(form));
      results.replaceChildren();
      results.append(...tablesFor(filledIn(form)).map(tableOf));
    });
  form.oninput = update;
  root.append(...heading, form, results);
  return update();
}

export function showIdentify(visit: Visit) {
  const { link, engine, choices } = visit;
  const number = (label: string, name: string, usual = "") =>
    field(label, input(name, link.get(name) ?? usual, { type: "number", min: "1" }));
  const fields = [
    field(
      "Item",
      select(
        "what",
        [
          "ring",
          "wand",
          "scroll",
          "potion",
          "spellbook",
          "amulet",
          "boots",
          "gloves",
          "cloak",
          "helmet",
          "gray stone",
          "bag",
          "lamp",
        ],
        link.get("what"),
      ),
    ),
    number("Price asked", "buy"),
    number("Price offered", "sell"),
    number("Charisma", "cha", "11"),
    field("The sink, for a ring", input("sink", link.get("sink"), { placeholder: "glows white" })),
    field("Engraving, for a wand", input("engrave", link.get("engrave"), { placeholder: "bugs stop" })),
    field("Tourist or dunce", input("sucker", "yes", { type: "checkbox", checked: link.has("sucker") })),
    field("Rules", select("rules", choices.rulesets, link.get("rules") ?? "3.6")),
  ];
  const heading = [element("h1", {}, "What is it?"), note("Fill in what you have seen, in any NetHack.")];
  return lookUp(visit, "identify", heading, fields, ({ buy, sell, cha, sucker, ...texts }) => {
    const numbers = Object.entries({ buy, sell, cha })
      .filter(([, text]) => text)
      .map(([key, text]) => [key, Number(text)]);
    return engine.ask<{ tables: Table[] }>({
      do: "identify",
      ...texts,
      ...Object.fromEntries(numbers),
      sucker: Boolean(sucker),
    }).tables;
  });
}

export function showSpoilers(visit: Visit) {
  const { link, engine, choices } = visit;
  const fields = [
    field("Topic", select("topic", choices.topics, link.get("topic"))),
    field("Search", input("search", link.get("search"), { type: "search" })),
    field("Rules", select("rules", choices.rulesets, link.get("rules") ?? "3.6")),
  ];
  const heading = [element("h1", {}, "Spoilers"), note("These tables come from the rules that play.")];
  return lookUp(visit, "spoilers", heading, fields, ({ topic, rules, search = "" }) => {
    const words = search.toLowerCase().split(" ");
    const fits = (row: Table["rows"][0]) => words.every((word) => row.join(" ").toLowerCase().includes(word));
    const { tables } = engine.ask<{ tables: Table[] }>({ do: "spoilers", topic, rules });
    const found = tables
      .map((table) => ({ ...table, rows: table.rows.filter(fits) }))
      .filter(({ rows }) => rows.length);
    return found.length ? found : [{ title: "Nothing found", columns: [], rows: [], notes: [] }];
  });
}
