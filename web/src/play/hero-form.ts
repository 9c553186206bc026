// The choice of a new hero.
import { attempt, element, field, filledIn, input, keepInLink, select } from "../dom";
import { tilePicture } from "../drawing/tiles";
import type { Visit } from "../page";
import type { KeptOptions } from "./kept-options";
import { optionsOf } from "./options";
import { keyed, redraw } from "./redraw";

const facets = ["role", "race", "gender", "align"] as const;
type Facet = (typeof facets)[number];
type Hero = Record<Facet, string>;

const legends: Hero = { role: "Role", race: "Race", gender: "Gender", align: "Alignment" };

const sketches: Record<string, string> = {
  "": "Let the dice choose.",
  archeologist: "Digs, knows gems, and is slow to become a fighter.",
  barbarian: "Strong, and proof against poison.  A good first hero.",
  caveman: "Tough and plain, with a club and a sling.",
  healer: "Weak in a fight, but hard to kill.",
  knight: "Well armed and mounted, and bound by honor.",
  monk: "Fights with bare hands, and shuns meat and armor.",
  priest: "Sees at a glance what is blessed or cursed.",
  rogue: "Stealthy, with daggers to throw.",
  ranger: "Kills from afar with a bow.",
  samurai: "Quick and well armed.  A good first hero.",
  tourist: "Rich and helpless, at first.  For a challenge.",
  valkyrie: "The hardiest fighter.  The best first hero.",
  wizard: "Frail at first, and in the end mighty in magic.",
};

export const rolePicture = (role: string) => tilePicture(role ? `monster/${role}` : "mark/unseen");

interface Roster {
  roles: { role: string; name: string; heroes: Omit<Hero, "role">[] }[];
}

/** A choice is open if it goes with those above it. */
function isOpen(heroes: Hero[], chosen: Hero, facet: Facet, value: string): boolean {
  const above = facets.slice(0, facets.indexOf(facet));
  const fits = (hero: Hero) =>
    hero[facet] === value && above.every((other) => [hero[other], ""].includes(chosen[other]));
  return value === "" || heroes.some(fits);
}

class HeroForm {
  private readonly groups = element("div", { className: "facets" });
  private readonly sketch = element("p", { className: "note sketch", ariaLive: "polite" });
  private readonly rules: HTMLSelectElement;
  private readonly chosen: Hero;
  readonly form = element("form", { className: "hero" });

  constructor(
    private readonly visit: Visit,
    options: KeptOptions,
  ) {
    const usual = optionsOf(visit.engine, options).options;
    const given = (key: string) => visit.link.get(key) ?? String(usual.find(({ name }) => name === key)?.value ?? "");
    this.chosen = Object.fromEntries(facets.map((facet) => [facet, given(facet)])) as Hero;
    this.rules = select("rules", visit.choices.rulesets, visit.link.get("rules") ?? "3.6");
    const fields = element(
      "div",
      { className: "fields" },
      field("Name", input("name", given("name"), { placeholder: "Adventurer", maxLength: 60 })),
      field("Rules", this.rules),
      field("Seed", input("seed", visit.link.get("seed"), { placeholder: "random", inputMode: "numeric" })),
    );
    const start = element("button", { className: "main" }, "Start a new game");
    this.form.append(this.groups, fields, element("div", { className: "start" }, this.sketch, start));
    this.form.onchange = ({ target }) => this.change(target as HTMLInputElement);
    this.draw(this.roster());
  }

  /** Rules that a link misnames are explained when the game is started. */
  private roster(): Roster {
    const rules = this.visit.choices.rulesets.includes(this.rules.value) ? this.rules.value : undefined;
    return this.visit.engine.ask<Roster>({ do: "heroes", rules });
  }

  private change({ name, value }: HTMLInputElement) {
    if (name !== "name" && name !== "seed") {
      if (name in this.chosen) this.chosen[name as Facet] = value;
      const roster = this.roster();
      // The lower choices give way to the higher.
      for (const facet of facets)
        if (!isOpen(heroesIn(roster), this.chosen, facet, this.chosen[facet])) this.chosen[facet] = "";
      this.draw(roster);
    }
    keepInLink("play", filledIn(this.form));
  }

  private draw(roster: Roster) {
    redraw(
      this.groups,
      facets.map((facet) => this.group(facet, roster)),
    );
    this.sketch.textContent = Object.hasOwn(sketches, this.chosen.role) ? sketches[this.chosen.role] : "";
  }

  private group(facet: Facet, roster: Roster): HTMLElement {
    const heroes = heroesIn(roster);
    // What a link asks for is passed on even if it is wrong, so that the engine can say why.
    const values = new Set(["", ...heroes.map((hero) => hero[facet]), this.chosen[facet]]);
    const radios = [...values].map((value) => {
      const checked = value === this.chosen[facet];
      const disabled = !checked && !isOpen(heroes, this.chosen, facet, value);
      const label = roster.roles.find(({ role }) => facet === "role" && role === value)?.name ?? (value || "any");
      const radio = element("input", { type: "radio", name: facet, checked, disabled });
      radio.setAttribute("value", value);
      return keyed(
        value,
        element("label", {}, radio, ...(facet === "role" ? [rolePicture(value)] : []), element("span", {}, label)),
      );
    });
    return element("fieldset", { className: facet }, element("legend", {}, legends[facet]), ...radios);
  }
}

const heroesIn = ({ roles }: Roster): Hero[] =>
  roles.flatMap(({ role, heroes }) => heroes.map((hero) => ({ role, ...hero })));

export function heroForm(visit: Visit, options: KeptOptions, begin: (values: Record<string, string>) => Promise<void>) {
  const { form } = new HeroForm(visit, options);
  let isBusy = false;
  form.onsubmit = async (event) => {
    event.preventDefault();
    if (isBusy) return;
    isBusy = true;
    await attempt(() => begin(filledIn(form)));
    isBusy = false;
  };
  return form;
}
