// The question, as a form. Its controls are made once, so that no answer can take away the focus or a click.
import { element, field, input, select } from "../dom";
import type { Table } from "../engine";
import type { Visit } from "../page";
import { type Values, deeds, wants } from "./deeds";

type Control = HTMLInputElement | HTMLSelectElement;

const common: Values = { rules: "3.6", versus: "", depth: "1", luck: "0", level: "1", align: "neutral", role: "" };

const number = (name: string, min: number, max: number) =>
  input(name, "", { type: "number", min: String(min), max: String(max) });

function controlsFor({ choices }: Visit): [label: string, control: Control][][] {
  const deedChoices = Object.entries(deeds).map(([name, { label }]): [string, string] => [name, label]);
  const tries: [string, string][] = [
    ["all", "again and again"],
    ["one", "once"],
  ];
  return [
    [
      ["What you do", select("deed", deedChoices, null)],
      ["Item", input("item", "")],
      ["Chance of", select("of", [], null)],
      ["How often", select("tries", tries, null)],
      ["You want", select("want", [], null)],
      ["Most risk, in %", Object.assign(number("risk", 0, 100), { step: "any" })],
      ["Turns since you prayed", number("since", 0, 1_000_000)],
      ["Trouble", select("trouble", ["none", "minor", "major"], null)],
      ["Its age in turns", number("age", 0, 100_000)],
      ["Scroll", select("scroll", ["uncursed", "blessed", "cursed"], null)],
      ["Strength", number("str", 3, 125)],
      ["Dexterity", number("dex", 3, 25)],
      ["Constitution", number("con", 3, 25)],
      ["Intelligence", number("int", 3, 25)],
      ["Rules", select("rules", choices.rulesets, null)],
      ["Side by side with", select("versus", [["", "no others"], ...choices.rulesets], null)],
    ],
    [
      ["Depth", number("depth", 1, 26)],
      ["Luck", number("luck", -10, 10)],
      ["Your level", number("level", 1, 30)],
      ["Alignment", select("align", ["lawful", "neutral", "chaotic"], null)],
      ["Role", select("role", [["", "any"], ...choices.roles], null)],
    ],
  ];
}

export class QuestionForm {
  readonly node = element("form", { className: "card", onsubmit: (event: Event) => event.preventDefault() });
  private readonly controls = new Map<string, Control>();
  private readonly events: [name: string, words: string][];

  constructor(visit: Visit) {
    const { tables } = visit.engine.ask<{ tables: Table[] }>({ do: "spoilers", topic: "events" });
    this.events = tables[0].rows.map(([name, words]) => [String(name), String(words)]);
    const [question, hero] = controlsFor(visit).map((group) =>
      group.map(([label, control]) => {
        this.controls.set(control.name, control);
        return field(label, control);
      }),
    );
    const summary = element("summary", {}, "The hero and the place");
    const isWide = matchMedia("(min-width: 721px)").matches;
    this.node.append(...question, element("details", { open: isWide }, summary, element("div", {}, ...hero)));
    this.begin(visit.link.get("deed") ?? "fountain quaff", Object.fromEntries(visit.link));
  }

  /** Shows the fields of a deed, with their usual values unless others are given. */
  begin(name: string, given: Values) {
    const deed = deeds[name] ?? { usual: { item: "" } };
    const values: Values = { ...common, ...deed.usual, deed: name };
    if (name in wants) delete values.versus;
    const choices = this.events.filter(([event]) => deed.events?.some((start) => event.startsWith(start)));
    this.list("of", [["", "anything"], ...choices]);
    this.list("want", wants[name] ?? []);
    for (const [key, control] of this.controls) {
      const label = control.parentElement!;
      label.hidden = control.disabled = !(key in values);
      if (key in values) this.set(control, given[key] ?? values[key]);
      if (key === "item") label.firstElementChild!.textContent = deed.item ?? "Item";
    }
  }

  /** An empty one is kept, since to leave it out of a link would bring the usual value back. */
  get values(): Values {
    return Object.fromEntries(new FormData(this.node)) as Values;
  }

  /** Adds those that an answer has shown to be possible. */
  offerEvents(names: string[]) {
    const control = this.controls.get("of") as HTMLSelectElement;
    for (const [name, words] of this.events) {
      const isListed = [...control.options].some(({ value }) => value === name);
      if (names.includes(name) && !isListed) control.add(new Option(words, name));
    }
  }

  private list(name: string, choices: [string, string][]) {
    this.controls.get(name)!.replaceChildren(...choices.map(([value, label]) => new Option(label, value)));
  }

  /** What a link asks for is passed on even if it is wrong, so that the engine can say why. */
  private set(control: Control, value: string) {
    control.value = value;
    if (control.value === value || control instanceof HTMLInputElement) return;
    control.add(new Option(this.events.find(([name]) => name === value)?.[1] ?? value, value, false, true));
  }
}
