// From a visit to a game: resumed, new, from a file, a lesson, or from a scene in the link.
import { complain, download, keepInLink } from "../dom";
import type { Visit } from "../page";
import { watchReplay } from "../replay";
import { GameView } from "./game";
import { Keeper, type Origin } from "./keeper";
import { KeptOptions } from "./kept-options";
import { type LobbyActions, showLobby } from "./lobby";
import { localGame, takeOverLocalStorage } from "./local-storage";
import { logOf } from "./records";
import { type Screen, type Step, isTouch, takeStep } from "./screen";
import { type Card, type Contents, claimGame, deleteGame, joined } from "./storage";
import { keptCards, keptContents, keptGraves, keptReplay } from "./storage";
import { playLesson } from "./tutorial";

const freshSeed = () => String(crypto.getRandomValues(new Uint32Array(1))[0]);

/** A storage that fails keeps nobody from playing. */
function withoutStorage(error: unknown): never[] {
  complain(error);
  return [];
}

function firstAdvice({ status }: Screen): string {
  if (status.turn > 1) return "";
  return isTouch()
    ? "Tap a square to walk there, or hold it to see what it is."
    : "Click a square to walk there, or right-click to see what it is.  NetHack's keys work too.";
}

/** What the journal has just said again is not told twice. */
function beforeRetelling(log: string[], { history }: Screen): string[] {
  const retold = history.length > 0 && log.join("  ").endsWith(history.join("  "));
  return retold
    ? log.slice(
        0,
        log.findLastIndex((text) => text.startsWith(history[0])),
      )
    : log;
}

class Games implements LobbyActions {
  /** Those of a game that could not be taken over from the local storage. */
  private readonly localContents = new Map<Card, Contents>();

  constructor(
    private readonly visit: Visit,
    readonly options: KeptOptions,
  ) {}

  async list(): Promise<Card[]> {
    const cards: Card[] = await keptCards().catch(withoutStorage);
    const local = await localGame();
    if (local && !cards.some(({ id }) => id === local.card.id)) {
      this.localContents.set(local.card, local.contents);
      cards.push(local.card);
    }
    return cards;
  }

  async showAll() {
    const cards = await this.list();
    if (!this.visit.signal.aborted) showLobby(this.visit, cards, this);
  }

  async begin({ seed, ...game }: Record<string, string>) {
    const [cards, graves] = await Promise.all([this.list(), keptGraves().catch(withoutStorage)]);
    if (this.visit.signal.aborted) return;
    const now = Math.floor(Date.now() / 1000);
    const request = {
      do: "begin",
      game: { name: "Adventurer", ...game },
      seed: seed ?? freshSeed(),
      now,
      // A seeded game ignores the calendar.
      localTime: seed ? undefined : now - 60 * new Date().getTimezoneOffset(),
      options: this.options,
      log: logOf(cards),
      bones: graves.map(({ length }) => length),
    };
    this.show(takeStep(this.visit.engine, request, joined(graves)));
  }

  takeFile(save: Uint8Array) {
    this.show(this.open(save));
  }

  async resume(card: Card) {
    const contents = await this.contentsOf(card);
    if (this.visit.signal.aborted) return;
    const { save, journal, end } = contents;
    const isWhole = this.agrees(contents);
    if (end) this.show(isWhole ? this.open(save, journal, card) : this.open(end, undefined, card), { card, contents });
    else if (isWhole) this.show(this.open(save, journal, card), { card });
    else this.show(this.open(save, journal), { outdated: { card: { ...card, state: "outdated" }, contents } });
  }

  /** What does not open here may yet open in another version, and is given as it is. */
  async download(card: Card) {
    const { engine } = this.visit;
    const contents = await this.contentsOf(card);
    const { save, journal, end } = contents;
    if (end || journal.length === 0) return download(end ?? save, "naiad.save");
    if (this.agrees(contents)) {
      this.open(save, journal);
      return download(engine.save(), "naiad.save");
    }
    download(save, "naiad.save");
    engine.ask({ do: "replay", saveSize: save.length }, joined([save, journal]));
    download(engine.bytes, "naiad.replay");
  }

  async remove(card: Card) {
    await deleteGame(card);
    await this.showAll();
  }

  private async contentsOf(card: Card) {
    return this.localContents.get(card) ?? keptContents(card);
  }

  /** Whether this engine plays the whole journal as it was played. */
  private agrees({ save, journal }: Contents) {
    const request = { do: "agrees", saveSize: save.length };
    return journal.length === 0 || this.visit.engine.ask<{ agrees: boolean }>(request, joined([save, journal])).agrees;
  }

  /** Without a card, its replay begins here. */
  private open(save: Uint8Array, journal: Uint8Array = new Uint8Array(), card?: Card): Step {
    const request = { do: "resume", saveSize: save.length, replaySize: card?.replaySize, options: this.options };
    return takeStep(this.visit.engine, request, joined([save, journal]));
  }

  private show(first: Step, origin: Origin = {}) {
    keepInLink("play", {});
    // Otherwise the browser may clear the storage when the disk runs low. A refusal changes nothing here.
    navigator.storage.persist().catch(() => {});
    new GameView(this.visit, first.screen, {
      options: this.options,
      keeper: new Keeper(this.visit.engine, first, origin),
      earlier: beforeRetelling(origin.card?.log ?? [], first.screen),
      adviceOn: firstAdvice,
    });
  }
}

async function playUnsaved(visit: Visit) {
  const { link, engine, signal } = visit;
  const options = await KeptOptions.load(complain);
  if (signal.aborted) return;
  if (link.has("lesson")) return playLesson(visit, options);
  const request = { do: "begin", game: { scene: link.get("scene") }, seed: link.get("seed") ?? freshSeed(), options };
  new GameView(visit, takeStep(engine, request).screen, { options });
}

async function watch(visit: Visit, id: string) {
  const bytes = await keptReplay(id);
  if (bytes.length === 0) throw new Error("This browser has no replay of that game.");
  if (!visit.signal.aborted) watchReplay(visit, bytes);
}

export async function showPlay(visit: Visit) {
  const { link } = visit;
  if (link.has("scene") || link.has("lesson")) return playUnsaved(visit);
  if (link.has("watch")) return watch(visit, link.get("watch")!);
  await claimGame(visit.signal);
  const hasFoundGame = await takeOverLocalStorage().catch(complain);
  const games = new Games(visit, await KeptOptions.load(complain));
  const open = (await games.list()).filter(({ state }) => state === "open");
  // One that turns up beside others must not be taken for the one last played.
  if (open.length === 0 || link.size > 0 || (hasFoundGame && open.length > 1)) return games.showAll();
  try {
    await games.resume(open[0]);
  } catch (error) {
    complain(error);
    await games.showAll();
  }
}
