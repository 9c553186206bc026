// Keeps the game that the engine has open: decides what to write after an input, and makes up for a write that failed.
import type { Engine, Screen, Status } from "./engine";
import { type Card, type Contents, type Game, finishGame, keepGames } from "./storage";

/** A larger save would make each key wait. It is made at a pause instead, or when the journal has grown long. */
const largestQuickSave = 40_000;
const longestJournal = 4000;

export const joined = (first: Uint8Array, second: Uint8Array) => {
  const both = new Uint8Array(first.length + second.length);
  both.set(first);
  both.set(second, first.length);
  return both;
};

const titleOf = ({ name, title, place, turn }: Status) => `${name} the ${title}, ${place}, turn ${turn}`;

export class Keeper {
  private card: Card;
  private contents: Contents;
  /** Whether the storage has `contents.save`. */
  private hasSave = false;

  /** The game that is `outdated` by this one is marked so in the same write that first keeps this. */
  constructor(
    private readonly engine: Engine,
    id: string = crypto.randomUUID(),
    contents?: Contents,
    private outdated: Game[] = [],
  ) {
    this.card = { id, title: "", playedAt: 0, log: [], state: "open" };
    this.contents = contents ?? { save: engine.save(), journal: new Uint8Array() };
  }

  /** Whether the game would have to be replayed from the journal. */
  get isBehind() {
    return this.contents.journal.length > 0 && !this.contents.end;
  }

  add(entries: Uint8Array) {
    this.contents.journal = joined(this.contents.journal, entries);
  }

  /** `screen` is the engine's last. */
  async keep(screen: Screen, log: string[], atPause: boolean) {
    if (this.card.state === "finished") return;
    const { save, journal } = this.contents;
    // A save holds no messages, so the last ones of a game stay in the journal.
    if (screen.over) this.contents.end ??= this.engine.save();
    else if (journal.length && (atPause || save.length <= largestQuickSave || journal.length > longestJournal)) {
      this.contents = { save: this.engine.save(), journal: new Uint8Array() };
      this.hasSave = false;
    }
    const written = { ...this.contents, save: this.hasSave ? undefined : this.contents.save };
    this.card = { ...this.card, title: titleOf(screen.status), playedAt: Date.now(), log };
    this.hasSave = false;
    await keepGames({ card: this.card, contents: written }, ...this.outdated);
    this.hasSave = true;
    this.outdated = [];
  }

  /** Once the ending has been shown. */
  async finish() {
    if (this.card.state === "finished") return;
    await finishGame(this.card);
    this.card.state = "finished";
  }
}
