// What the page offers to ask about. Each name is a short form of `naiad odds`, or one of `naiad advise`.
export type Values = Record<string, string>;

export interface Deed {
  label: string;
  /** The fields that it has of its own, and the common ones that begin otherwise, with their first values. */
  usual: Values;
  /** What its item is called. */
  item?: string;
  /** How the names begin of the events that are worth offering even where they have no chance. */
  events?: string[];
  /** Its comparisons take long, so they wait to be asked for. */
  slow?: boolean;
}

const unknown = (label: string, item: string): Deed => ({ label, item: "Item", usual: { item, of: "" }, slow: true });

export const deeds: Record<string, Deed> = {
  "fountain quaff": {
    label: "Drink from a fountain",
    usual: { of: "wish", tries: "all" },
    events: ["wish", "fountain.quaff.", "fountain.dries_up"],
  },
  "fountain dip": {
    label: "Dip into a fountain",
    item: "Item",
    usual: { item: "long sword", of: "fountain.dip.excalibur", tries: "all", level: "5", align: "lawful" },
    events: ["wish", "fountain.dip.", "fountain.dries_up"],
  },
  "fountain kick": { label: "Kick a fountain", usual: { of: "kick.ouch", tries: "one" } },
  "sink quaff": {
    label: "Drink from a sink",
    usual: { of: "sink.ring.found", tries: "all" },
    events: ["sink.quaff.", "sink.ring.found"],
  },
  "sink kick": {
    label: "Kick a sink",
    usual: { of: "sink.ring.found", tries: "one" },
    events: ["sink.kick.", "sink.ring.found"],
  },
  "sink drop": {
    label: "Drop a ring down a sink",
    item: "Item",
    usual: { item: "ring of warning", of: "sink.ring.returned", tries: "one" },
  },
  "sink dip": { label: "Dip into a sink", item: "Item", usual: { item: "potion of levitation", of: "", tries: "one" } },
  pray: { label: "Pray", usual: { since: "500", trouble: "major" }, slow: true },
  fight: {
    label: "Fight",
    item: "Monster",
    usual: { item: "soldier ant", role: "valkyrie", level: "5", depth: "6" },
    slow: true,
  },
  eat: { label: "Eat", item: "Food or corpse", usual: { item: "kobold corpse", age: "0", of: "" }, slow: true },
  quaff: unknown("Drink a potion", "unknown potion"),
  read: { ...unknown("Read", "unknown spellbook"), usual: { item: "unknown spellbook", int: "12", of: "" } },
  wear: unknown("Wear", "unknown boots"),
  engrave: unknown("Engrave with a wand", "unknown wand"),
  zap: unknown("Zap a wand", "unknown wand"),
  rub: { label: "Rub a lamp", item: "Item", usual: { item: "blessed magic lamp" }, slow: true },
  enchant: { label: "Enchant", item: "Item", usual: { item: "+4 plate mail", scroll: "uncursed" } },
  wish: { label: "Wish", item: "Wish", usual: { item: "+2 gray dragon scale mail" }, slow: true },
  "door kick": { label: "Kick a door", usual: { str: "12", dex: "12", con: "12" }, slow: true },
  throne: { label: "Sit on a throne", usual: { of: "wish", tries: "all" }, slow: true },
  offer: { label: "Offer a corpse", item: "Corpse", usual: { item: "jackal", level: "3", of: "" }, slow: true },
  trap: { label: "Step on a trap", item: "Trap", usual: { item: "magic trap", of: "" }, slow: true },
  "advise fountain": {
    label: "Best play at a fountain",
    usual: { want: "excalibur", risk: "", role: "valkyrie", level: "5", align: "lawful" },
  },
  "advise sink": { label: "Best play at a sink", usual: { want: "ring", risk: "", role: "valkyrie", level: "5" } },
};

export const wants: Record<string, [string, string][]> = {
  "advise fountain": [
    ["wish", "a wish"],
    ["excalibur", "Excalibur"],
    ["attributes", "better attributes"],
  ],
  "advise sink": [
    ["ring", "a ring"],
    ["identify", "to identify a ring"],
  ],
};

export const isAdvice = (deed: string) => deed in wants;

const numbers = ["depth", "luck", "level", "since", "age", "str", "dex", "con", "int"];
const texts = ["align", "rules", "role", "trouble", "scroll", "want"];

/** Without its goal. A field that is empty is left to the engine. */
export function questionOf(values: Values): Record<string, unknown> {
  const given = (name: string) => (values[name] ?? "").trim() !== "";
  return {
    what: `${values.deed.replace("advise ", "")} ${values.item ?? ""}`,
    ...Object.fromEntries(numbers.filter(given).map((name) => [name, Number(values[name])])),
    ...Object.fromEntries(texts.filter(given).map((name) => [name, values[name]])),
    ...(given("risk") ? { risk: `${values.risk}%` } : {}),
  };
}
