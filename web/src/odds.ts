// The odds of fountains and sinks.
import { type Chance, bars, curve, fraction, percent } from "./charts";
import { attempt, element, field, filledIn, input, keepInLink, note, select } from "./dom";
import type { Visit } from "./page";

type Values = Record<string, string>;
type Outcome = Chance & { name: string; message: string; effect: string };
interface Odds extends Chance {
  outcomes: Outcome[];
  events: Outcome[];
  assumptions: string[];
}

/** Each deed, and the event that is asked about at first. */
const deeds: Values = {
  "fountain quaff": "wish",
  "fountain dip": "wish",
  "fountain kick": "kick.ouch",
  "sink quaff": "sink.ring.found",
  "sink kick": "sink.ring.found",
  "sink drop": "sink.ring.returned",
  "sink dip": "sink.ring.found",
};
const usualItems: Values = {
  "fountain dip": "long sword",
  "sink drop": "ring of warning",
  "sink dip": "potion of levitation",
};

/** One question at a time. A new round of them does not wait for the last. */
class Reckoner {
  private worker?: Worker;
  private busy = false;
  readonly progress = element("progress", { ariaLabel: "Working the odds out", hidden: true });

  stop() {
    this.worker?.terminate();
    this.worker = undefined;
  }

  ask<Answer>(question: object): Promise<Answer> {
    if (this.busy) this.stop();
    const worker = (this.worker ??= new Worker(new URL("./odds-worker.ts", import.meta.url), { type: "module" }));
    this.busy = true;
    this.progress.hidden = false;
    return new Promise((answered, failed) => {
      worker.onerror = () => failed(new Error("The odds could not be worked out: the engine did not load."));
      worker.onmessage = ({ data }) => {
        this.progress.value = data.progress ?? 0;
        if ("progress" in data) return;
        this.busy = false;
        this.progress.hidden = true;
        if (data.error) failed(new Error(data.error));
        else answered(data.answer);
      };
      worker.postMessage(question);
    });
  }
}

function questionOf({ deed, item, depth, luck, level, align, rules }: Values) {
  return {
    what: `${deed} ${item ?? ""}`,
    depth: Number(depth ?? 1),
    luck: Number(luck ?? 0),
    level: Number(level ?? 1),
    align,
    rules,
  };
}

function sceneLink(values: Values): string {
  const { depth, luck, level, align, rules } = questionOf(values);
  const [feature, action] = values.deed.split(" ");
  const where = action === "kick" ? { place: [{ at: [1, 0], feature }] } : { here: feature };
  const scene = {
    rules,
    depth,
    ...where,
    hero: { luck, level, alignment: align, carrying: values.item ? [values.item] : [] },
  };
  return `#play?${new URLSearchParams({ scene: JSON.stringify(scene) })}`;
}

function formFor({ link, choices }: Visit): HTMLFormElement {
  const deed = link.get("deed") ?? "fountain quaff";
  const number = (label: string, name: string, usual: number, min: number, max: number) =>
    field(label, input(name, link.get(name) ?? String(usual), { type: "number", min: String(min), max: String(max) }));
  return element(
    "form",
    { className: "card", onsubmit: (event: Event) => event.preventDefault() },
    field("What you do", select("deed", Object.keys(deeds), deed)),
    field("Item", input("item", link.get("item") ?? usualItems[deed] ?? "", { disabled: !(deed in usualItems) })),
    number("Depth", "depth", 1, 1, 26),
    number("Luck", "luck", 0, -10, 10),
    number("Your level", "level", 1, 1, 30),
    field("Alignment", select("align", ["lawful", "neutral", "chaotic"], link.get("align") ?? "neutral")),
    field("Rules", select("rules", choices.rulesets, link.get("rules") ?? "3.6")),
    field("Chance of", select("of", [], link.get("of") ?? deeds[deed] ?? "wish")),
    field(
      "How often",
      select(
        "tries",
        [
          ["all", "until it is gone"],
          ["one", "once"],
        ],
        link.get("tries"),
      ),
    ),
  );
}

const card = (title: string, ...contents: Node[]) =>
  element("section", { className: "card" }, element("h2", {}, title), ...contents);

function offerEvents(form: HTMLFormElement, odds: Odds) {
  const old = form.elements.namedItem("of") as HTMLSelectElement;
  const names = new Set([old.value, ...odds.events.map(({ name }) => name).sort()]);
  old.replaceWith(select("of", [...names], old.value));
}

async function report(form: HTMLFormElement, results: HTMLElement, reckoner: Reckoner) {
  const values = filledIn(form);
  keepInLink("odds", values);
  results.replaceChildren();
  const question = questionOf(values);
  const goal = { ...question, of: values.of, repeat: values.tries === "all" };

  const chance = await reckoner.ask<Odds>(goal);
  const figure = element("p", { className: "figure" }, element("b", {}, fraction(chance)), ` ${percent(chance.value)}`);
  const comparisons = element("div", { className: "pair" });
  const tryIt = element("a", { href: sceneLink(values), className: "main" }, "Try it");
  results.append(card(`Chance of ${values.of}`, figure, note(chance.assumptions.join("  ")), tryIt), comparisons);

  const once = await reckoner.ask<Odds>(question);
  offerEvents(form, once);
  results.append(
    card(
      "Every outcome of one try",
      bars(once.outcomes.map((row) => ({ label: row.message || row.name, detail: row.effect, chance: row }))),
    ),
  );

  const depths = await reckoner.ask<(Chance & { depth: number })[]>({ ...goal, depth: undefined, by: "depth" });
  comparisons.append(card("By dungeon level", curve(depths, question.depth)));
  const rulesets = await reckoner.ask<(Chance & { rules: string })[]>({ ...goal, rules: undefined, by: "rules" });
  comparisons.append(
    card(
      "By ruleset",
      bars(rulesets.map((row) => ({ label: row.rules, chance: row, chosen: row.rules === values.rules }))),
    ),
  );
}

export function showOdds(visit: Visit) {
  const reckoner = new Reckoner();
  const form = formFor(visit);
  const results = element("div");
  visit.signal.addEventListener("abort", () => reckoner.stop());
  visit.root.append(
    element("h1", {}, "The odds"),
    note("Worked out exactly, by walking every branch of the rules that play."),
    form,
    reckoner.progress,
    results,
  );
  form.onchange = ({ target }) => {
    const { name, value } = target as HTMLSelectElement;
    if (name === "deed") {
      Object.assign(form.elements.namedItem("item")!, {
        value: usualItems[value] ?? "",
        disabled: !(value in usualItems),
      });
      (form.elements.namedItem("of") as HTMLSelectElement).replaceChildren(element("option", {}, deeds[value]));
    }
    attempt(() => report(form, results, reckoner));
  };
  attempt(() => report(form, results, reckoner));
}
