// Keeps the game that the engine has open: decides what to write after an input, and makes up for a write that failed.
import type { Engine, Status } from "../engine";
import type { Screen, Step } from "./screen";
import { type Card, type Contents, type Game, type Grave, finishGame, joined, keepGames } from "./storage";

/** A larger save would make each key wait. It is made at a pause instead, or when the journal has grown long. */
const largestQuickSave = 40_000;
const longestJournal = 4000;

const titleOf = ({ name, title, place, turn }: Status) => `${name} the ${title}, ${place}, turn ${turn}`;

export interface Origin {
  /** Of the game that goes on. Without it, this is another. */
  card?: Card;
  contents?: Contents;
  /** The game that is outdated by this one. It is marked so in the same write that first keeps this. */
  outdated?: Game;
}

export class Keeper {
  card: Card;
  private contents: Contents;
  private outdated: Game[];
  private readonly earlierLog: string[];
  /** Whether the storage has `contents.save`. */
  private hasSave = false;
  /** Of the changes so far, and of those that the storage has. */
  private changes = { made: 1, kept: 0 };

  // What the storage still lacks.
  private film: { start: number; bytes: Uint8Array };
  private bonesMet: string[] = [];
  private grave?: Grave;

  constructor(
    private readonly engine: Engine,
    first: Step,
    { card, contents, outdated }: Origin = {},
  ) {
    this.card = card ?? { id: crypto.randomUUID(), title: "", playedAt: 0, log: [], state: "open" };
    this.contents = contents ?? { save: engine.save(), journal: new Uint8Array() };
    this.outdated = outdated ? [outdated] : [];
    this.earlierLog = this.card.log;
    this.film = { start: this.card.replaySize ?? 0, bytes: first.film };
  }

  /** Whether the game would have to be replayed from the journal. */
  get isBehind() {
    return this.contents.journal.length > 0 && !this.contents.end;
  }

  add({ screen, entries, film }: Step) {
    if (entries.length === 0) return;
    this.contents.journal = joined([this.contents.journal, entries]);
    this.film.bytes = joined([this.film.bytes, film]);
    this.bonesMet.push(...screen.bonesMet);
    ++this.changes.made;
  }

  /** `screen` is the engine's last. */
  async keep(screen: Screen, log: string[], atPause: boolean) {
    const { made, kept } = this.changes;
    if (this.card.state === "finished" || (made === kept && !(atPause && this.isBehind))) return;
    if (screen.over) this.recordEnd();
    else this.saveIfDue(atPause);
    const [film, bonesMet, grave] = [{ ...this.film }, [...this.bonesMet], this.grave];
    const contents = { ...this.contents, save: this.hasSave ? undefined : this.contents.save };
    const replaySize = film.start + film.bytes.length;
    const { status } = screen;
    this.card = { ...this.card, title: titleOf(status), role: status.role, playedAt: Date.now(), log, replaySize };
    this.hasSave = false;
    await keepGames({ card: this.card, contents, film, bonesMet, grave }, ...this.outdated);
    this.hasSave = true;
    this.changes.kept = made;
    this.outdated = [];
    this.film = { start: replaySize, bytes: this.film.bytes.slice(replaySize - this.film.start) };
    this.bonesMet = this.bonesMet.filter((name) => !bonesMet.includes(name));
    if (grave) this.grave = undefined;
  }

  /** Once the ending has been shown. A game whose records are not all written stays open. */
  async finish() {
    if (this.card.state === "finished" || this.changes.kept < this.changes.made) return;
    await finishGame(this.card);
    this.card.state = "finished";
  }

  private saveIfDue(atPause: boolean) {
    const { save, journal } = this.contents;
    if (journal.length === 0 || !(atPause || save.length <= largestQuickSave || journal.length > longestJournal))
      return;
    this.contents = { save: this.engine.save(), journal: new Uint8Array() };
    this.hasSave = false;
  }

  /** Before any --More--, so that no key stands between a death and its score. */
  private recordEnd() {
    // A save holds no messages, so the last ones of a game stay in the journal.
    this.contents.end ??= this.engine.save();
    if (this.card.record) return;
    const request = { do: "records", now: Math.floor(Date.now() / 1000), earlier: this.earlierLog };
    const { summary, dump, logLine, bones } = this.engine.ask<Record<string, string>>(request);
    this.card = { ...this.card, logLine, record: { summary, dump } };
    if (bones) this.grave = { name: bones, bytes: this.engine.bytes };
  }
}
