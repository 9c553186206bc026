// Games and settings in IndexedDB. Each change is one transaction, which is on the disk when its promise is kept.
import { type DBSchema, type IDBPDatabase, type IDBPTransaction, openDB } from "idb";

/** A game, as the lobby lists it. */
export interface Card {
  id: string;
  title: string;
  playedAt: number;
  /** The last messages, which no save holds. */
  log: string[];
  /** `outdated`: its journal is for another engine, and a copy has gone on. `finished`: only the card is left. */
  state: "open" | "outdated" | "finished";
}

/** A save, and the entries of the journal since. */
export interface Contents {
  save: Uint8Array;
  journal: Uint8Array;
  /** The game when it was over. The journal tells how that came about, and this holds under any rules. */
  end?: Uint8Array;
}

export interface Game<Parts = Contents> {
  card: Card;
  contents: Parts;
}

/** All but the settings are keyed by a card's id. The parts lie apart, so that a step need not write a save. */
interface Schema extends DBSchema {
  settings: { key: string; value: string };
  cards: { key: string; value: Card };
  save: { key: string; value: Uint8Array };
  journal: { key: string; value: Uint8Array };
  end: { key: string; value: Uint8Array };
}

const parts = ["save", "journal", "end"] as const;
const stores = ["settings", "cards", ...parts] as const;
type Transaction = IDBPTransaction<Schema, typeof stores, "readwrite">;

let connection: Promise<IDBPDatabase<Schema>> | undefined;

async function withDatabase<Result>(work: (database: IDBPDatabase<Schema>) => Promise<Result>): Promise<Result> {
  try {
    connection ??= openDB<Schema>("naiad", 1, {
      upgrade: (database) => stores.forEach((name) => database.createObjectStore(name)),
    });
    return await work(await connection);
  } catch (error) {
    // The browser may have closed it, so the next try opens another.
    connection?.then((database) => database.close()).catch(() => {});
    connection = undefined;
    throw new Error(`The browser's storage has failed (${(error as Error).name}).`, { cause: error });
  }
}

/** All of it or nothing. */
function change(work: (transaction: Transaction) => Promise<void>) {
  return withDatabase(async (database) => {
    const transaction = database.transaction(stores, "readwrite", { durability: "strict" });
    try {
      await Promise.all([work(transaction), transaction.done]);
    } catch (error) {
      if (!transaction.error) transaction.abort();
      throw error;
    }
  });
}

/** The last played comes first. */
export async function keptCards(): Promise<Card[]> {
  const cards = await withDatabase((database) => database.getAll("cards"));
  return cards.sort((one, other) => other.playedAt - one.playedAt);
}

export function keptContents({ id }: Card): Promise<Contents> {
  return withDatabase(async (database) => {
    const transaction = database.transaction(parts);
    const [save, journal, end] = await Promise.all(parts.map((part) => transaction.objectStore(part).get(id)));
    return { save: save ?? new Uint8Array(), journal: journal ?? new Uint8Array(), end };
  });
}

/** A part that is left out stays as it is. */
export function keepGames(...games: Game<Partial<Contents>>[]) {
  return change(async (transaction) => {
    for (const { card, contents } of games) {
      await transaction.objectStore("cards").put(card, card.id);
      for (const part of parts) if (contents[part]) await transaction.objectStore(part).put(contents[part], card.id);
    }
  });
}

/** The card stays, so that the same game is not taken over from the local storage again. */
export function finishGame(card: Card) {
  return change(async (transaction) => {
    await transaction.objectStore("cards").put({ ...card, state: "finished" }, card.id);
    for (const part of parts) await transaction.objectStore(part).delete(card.id);
  });
}

export const keptSettings = () => withDatabase((database) => database.getAll("settings"));

export function keepSettings(settings: string[]) {
  return change(async (transaction) => {
    for (const setting of settings)
      await transaction.objectStore("settings").put(setting, setting.replace(/^!|:.*/g, ""));
  });
}

/** Keeps other tabs from the games until the signal fires. Throws if one has them. */
export function claimGame(until: AbortSignal): Promise<void> {
  if (!navigator.locks) throw new Error("To keep a game safe, this page must be served by HTTPS or from localhost.");
  // A tab that is reloading takes a moment to let go.
  const signal = AbortSignal.timeout(700);
  return new Promise((claimed, refused) => {
    const hold = () => {
      claimed();
      return until.aborted || new Promise((release) => until.addEventListener("abort", release));
    };
    navigator.locks
      .request("naiad.game", { signal }, hold)
      .catch(() => refused(new Error("The game is open in another tab.  Close that one, and reload this.")));
  });
}
