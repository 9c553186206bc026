// The odds of a deed, and the best play at a fountain or a sink.
import "./odds.css";
import { attempt, button, element, keepInLink, note } from "../dom";
import type { Visit } from "../page";
import * as cards from "./cards";
import type { Chance } from "./charts";
import { type Values, deeds, isAdvice, questionOf } from "./deeds";
import { QuestionForm } from "./form";
import { Reckoner } from "./reckoner";

/** Long enough that typing an item's name asks once. */
const typingPause = 400;

const card = () => element("section", { className: "card" });

class OddsPage {
  readonly reckoner = new Reckoner();
  readonly form: QuestionForm;
  private readonly words = element("div", { ariaLive: "polite" });
  private readonly tryIt = element("a", { className: "main", hidden: true }, "Try it");
  private readonly compare = button("Compare by level and ruleset", () => attempt(() => this.showComparisons()));
  private readonly slots = { sides: card(), depths: card(), rulesets: card(), first: card(), second: card() };
  readonly results = element(
    "div",
    { className: "results" },
    element("section", { className: "card" }, this.words, this.tryIt, " ", this.compare),
    this.slots.sides,
    element("div", { className: "pair" }, this.slots.depths, this.slots.rulesets),
    this.slots.first,
    this.slots.second,
  );
  private shown: Values = {};

  constructor(visit: Visit) {
    this.form = new QuestionForm(visit);
  }

  get isCurrent() {
    return JSON.stringify(this.form.values) === JSON.stringify(this.shown);
  }

  async update() {
    const values = this.form.values;
    this.shown = values;
    keepInLink("odds", values);
    this.results.ariaBusy = "true";
    this.compare.hidden = true;
    try {
      await (isAdvice(values.deed) ? this.showAdvice(values) : this.showOdds(values));
    } catch (error) {
      this.begin([note("There is no answer to that.")]);
      throw error;
    }
  }

  private begin(words: Node[], scene?: string) {
    this.words.replaceChildren(...words);
    for (const slot of Object.values(this.slots)) slot.replaceChildren();
    this.tryIt.hidden = !scene;
    if (scene) this.tryIt.href = `#play?${new URLSearchParams({ scene })}`;
    this.results.ariaBusy = "false";
  }

  private async showAdvice(values: Values) {
    const advice = await this.reckoner.ask<cards.Advice>(questionOf(values), true);
    this.begin(cards.verdict(advice));
    this.slots.first.append(...cards.policy(advice));
    this.slots.second.append(...cards.risks(advice));
  }

  private goalOf(values: Values) {
    return { ...questionOf(values), of: values.of || undefined, repeat: values.tries === "all" };
  }

  private async showOdds(values: Values) {
    const odds = await this.reckoner.ask<cards.Odds>(this.goalOf(values));
    this.begin(cards.verdict(odds), odds.scene);

    const isPlain = !values.of && values.tries !== "all";
    const once = isPlain ? odds : await this.reckoner.ask<cards.Odds>(questionOf(values));
    this.form.offerEvents([...(once.outcomes ?? []), ...(once.events ?? [])].map(({ name }) => name));
    this.slots.first.append(...cards.outcomes(once, "tries" in values ? "Every outcome of one try" : "Every outcome"));
    const repeats = values.tries === "all";
    this.slots.second.append(
      ...cards.harms(repeats ? odds : once, repeats ? "Harm on the way, at least once" : "Harm"),
    );
    if (values.versus) {
      const other = await this.reckoner.ask<cards.Odds>({ ...questionOf(values), rules: values.versus });
      this.slots.sides.append(
        ...cards.sideBySide([
          [values.rules, once],
          [values.versus, other],
        ]),
      );
    }
    if (!("probability" in odds)) return;
    if (deeds[values.deed]?.slow) this.compare.hidden = false;
    else await this.showComparisons();
  }

  private async showComparisons() {
    this.compare.hidden = true;
    const goal = this.goalOf(this.shown);
    const depths = await this.reckoner.ask<(Chance & { depth: number })[]>({ ...goal, depth: undefined, by: "depth" });
    this.slots.depths.append(...cards.byDepth(depths, Number(this.shown.depth)));
    const rulesets = await this.reckoner.ask<(Chance & { rules: string })[]>({
      ...goal,
      rules: undefined,
      by: "rules",
    });
    this.slots.rulesets.append(...cards.byRules(rulesets, this.shown.rules));
  }
}

export function showOdds(visit: Visit) {
  const page = new OddsPage(visit);
  const update = () => (page.isCurrent ? undefined : attempt(() => page.update()));
  let pause: ReturnType<typeof setTimeout> | undefined;
  page.form.node.oninput = ({ target }) => {
    const { name, value } = target as HTMLSelectElement;
    if (name === "deed") page.form.begin(value, { rules: page.form.values.rules });
    clearTimeout(pause);
    pause = setTimeout(update, target instanceof HTMLSelectElement ? 0 : typingPause);
  };
  visit.signal.addEventListener("abort", () => {
    clearTimeout(pause);
    page.reckoner.stop();
  });
  visit.root.append(
    element("h1", {}, "The odds"),
    note("Worked out by playing the game's own rules: exactly where that can be done, and otherwise by a sample."),
    page.form.node,
    page.reckoner.progress,
    page.results,
  );
  update();
}
