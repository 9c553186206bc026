// From a visit to a game: resumed, new, from a file, or from a scene in the link.
import { complain, download, keepInLink } from "./dom";
import type { Screen } from "./engine";
import { GameView } from "./game";
import { Keeper, joined } from "./keeper";
import { type LobbyActions, showLobby } from "./lobby";
import { localGame, localSettings, takeOverLocalStorage } from "./local-storage";
import type { Visit } from "./page";
import { type Card, type Contents, claimGame, finishGame, keptCards, keptContents, keptSettings } from "./storage";

const freshSeed = () => String(crypto.getRandomValues(new Uint32Array(1))[0]);

/** A storage that fails keeps nobody from playing. */
function withoutStorage(error: unknown): never[] {
  complain(error);
  return [];
}

const allSettings = async () => [...(await keptSettings().catch(withoutStorage)), ...localSettings()];

class Games implements LobbyActions {
  /** Those of a game that could not be taken over from the local storage. */
  private readonly localContents = new Map<Card, Contents>();

  constructor(
    private readonly visit: Visit,
    private readonly settings: string[],
  ) {}

  async list(): Promise<Card[]> {
    const cards: Card[] = await keptCards().catch(withoutStorage);
    const local = await localGame();
    if (local && !cards.some(({ id }) => id === local.card.id)) {
      this.localContents.set(local.card, local.contents);
      cards.push(local.card);
    }
    return cards.filter(({ state }) => state !== "finished");
  }

  async showAll() {
    const cards = await this.list();
    if (!this.visit.signal.aborted) showLobby(this.visit, cards, this);
  }

  begin({ seed, ...game }: Record<string, string>) {
    const { engine } = this.visit;
    const now = Math.floor(Date.now() / 1000);
    // A seeded game ignores the calendar.
    const localTime = seed ? undefined : now - 60 * new Date().getTimezoneOffset();
    const screen = engine.ask<Screen>({
      do: "begin",
      game: { name: "Adventurer", ...game },
      seed: seed ?? freshSeed(),
      now,
      localTime,
      settings: this.settings,
    });
    this.show(screen, new Keeper(engine));
  }

  takeFile(save: Uint8Array) {
    this.show(this.open(save), new Keeper(this.visit.engine));
  }

  async resume(card: Card) {
    const { engine, signal } = this.visit;
    const contents = await this.contentsOf(card);
    if (signal.aborted) return;
    const { save, journal, end } = contents;
    const isWhole = this.agrees(contents);
    const screen = end && !isWhole ? this.open(end) : this.open(save, journal);
    if (end) this.show(screen, new Keeper(engine, card.id, contents), card.log);
    else if (isWhole) this.show(screen, new Keeper(engine, card.id), card.log);
    else
      this.show(screen, new Keeper(engine, undefined, undefined, [{ card: { ...card, state: "outdated" }, contents }]));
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
    engine.ask({ do: "replay", saveSize: save.length }, joined(save, journal));
    download(engine.bytes, "naiad.replay");
  }

  async remove(card: Card) {
    await finishGame(card);
    await this.showAll();
  }

  private async contentsOf(card: Card) {
    return this.localContents.get(card) ?? keptContents(card);
  }

  /** Whether this engine plays the whole journal as it was played. */
  private agrees({ save, journal }: Contents) {
    const request = { do: "agrees", saveSize: save.length };
    return journal.length === 0 || this.visit.engine.ask<{ agrees: boolean }>(request, joined(save, journal)).agrees;
  }

  private open(save: Uint8Array, journal: Uint8Array = new Uint8Array()) {
    const request = { do: "resume", saveSize: save.length, settings: this.settings };
    return this.visit.engine.ask<Screen>(request, joined(save, journal));
  }

  private show(screen: Screen, keeper: Keeper, log: string[] = []) {
    keepInLink("play", {});
    // Otherwise the browser may clear the storage when the disk runs low. A refusal changes nothing here.
    navigator.storage.persist().catch(() => {});
    new GameView(this.visit, screen, keeper, log);
  }
}

async function playScene(visit: Visit, scene: string) {
  const request = { do: "begin", game: { scene }, seed: visit.link.get("seed") ?? freshSeed() };
  const settings = await allSettings();
  if (!visit.signal.aborted) new GameView(visit, visit.engine.ask<Screen>({ ...request, settings }));
}

export async function showPlay(visit: Visit) {
  const scene = visit.link.get("scene");
  if (scene !== null) return playScene(visit, scene);
  await claimGame(visit.signal);
  const hasFoundGame = await takeOverLocalStorage().catch(complain);
  const games = new Games(visit, await allSettings());
  const open = (await games.list()).filter(({ state }) => state === "open");
  // One that turns up beside others must not be taken for the one last played.
  if (open.length === 0 || visit.link.size > 0 || (hasFoundGame && open.length > 1)) return games.showAll();
  try {
    await games.resume(open[0]);
  } catch (error) {
    complain(error);
    await games.showAll();
  }
}
