// The game's tables by topic, and a card for whatever is searched for.
import { attempt, element, field, filledIn, input, keepInLink, note, select } from "../dom";
import type { Visit } from "../page";
import { type Card, type Headword, ListingView, capitalised, cardOf, linkTo } from "./figures";
import { tablesOn } from "./topics";

interface Findings {
  cards: Card[];
  others: Headword[];
  /** How many more there are. */
  unnamed: number;
  nearest: string;
}

class Spoilers {
  readonly form: HTMLFormElement;
  readonly findings = element("div", { className: "findings" });
  readonly tables = element("div");
  private readonly nothing = element("p", { className: "card", hidden: true });
  private listings: ListingView[] = [];
  /** The topic and the rules of the tables that are shown, or on their way. */
  private asked = "";
  private hasCards = false;

  constructor(private readonly visit: Visit) {
    const { link, choices } = visit;
    const topics = choices.topics.map((topic): [string, string] => [topic, capitalised(topic.replaceAll("-", " "))]);
    const placeholder = "floating eye, wand of wishing";
    this.form = element(
      "form",
      { className: "card", onsubmit: (event: Event) => event.preventDefault(), oninput: () => this.update() },
      field("Search", input("search", link.get("search"), { type: "search", placeholder, maxLength: 200 })),
      field("Topic", select("topic", topics, link.get("topic"))),
      field("Rules", select("rules", choices.rulesets, link.get("rules") ?? "3.6")),
    );
  }

  update() {
    return attempt(() => {
      const { search = "", topic, rules } = filledIn(this.form);
      keepInLink("spoilers", filledIn(this.form));
      this.find(search, rules);
      this.narrow();
      return this.load(topic, rules);
    });
  }

  private linkWith(changes: Record<string, string>) {
    const { topic, rules } = filledIn(this.form);
    return `#spoilers?${new URLSearchParams({ topic, rules, ...changes })}`;
  }

  private readonly linkToCard = (search: string) => this.linkWith({ search });

  private find(search: string, rules: string) {
    this.findings.replaceChildren();
    if (!search) return;
    const { cards, others, unnamed, nearest } = this.visit.engine.ask<Findings>({ do: "spoilers", search, rules });
    const designs = (topic: string) => element("a", { href: this.linkWith({ topic }) }, "Its maps");
    this.hasCards = cards.length > 0;
    this.nothing.replaceChildren(
      "Nothing found. The nearest is ",
      element("a", { href: this.linkToCard(nearest) }, nearest),
      ".",
    );
    this.findings.append(
      ...cards.map((card) => cardOf(card, ...(card.topic ? [designs(card.topic)] : []))),
      this.nothing,
    );
    if (!others.length) return;
    const links = others.map((headword) => linkTo(headword, this.linkToCard));
    const rest = unnamed ? [note(`and ${unnamed} more`)] : [];
    this.findings.append(element("section", { className: "others", ariaLabel: "Other matches" }, ...links, ...rest));
  }

  private narrow() {
    const words = (filledIn(this.form).search ?? "").toLowerCase().split(" ").filter(Boolean);
    const shown = this.listings.filter((listing) => listing.narrow(words));
    this.nothing.hidden = this.hasCards || shown.length > 0;
  }

  private async load(topic: string, rules: string) {
    const asked = JSON.stringify([topic, rules]);
    if (asked === this.asked) return;
    this.asked = asked;
    this.listings = [];
    const waiting = note("Working the tables out…");
    this.tables.replaceChildren(waiting);
    const tables = await tablesOn(topic, rules).finally(() => waiting.remove());
    if (asked !== this.asked || this.visit.signal.aborted) return;
    this.listings = tables.map((table) => new ListingView(table, this.linkToCard, this.visit.signal));
    this.narrow();
    this.tables.replaceChildren(...this.listings.map(({ section }) => section));
  }
}

export function showSpoilers(visit: Visit) {
  const page = new Spoilers(visit);
  const heading = [element("h1", {}, "Spoilers"), note("These figures come from the rules that play.")];
  visit.root.append(...heading, page.form, page.findings, page.tables);
  scrollTo(0, 0);
  return page.update();
}
