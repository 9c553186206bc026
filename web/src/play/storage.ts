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
  role?: string;
  replaySize?: number;
  /** Of a game that is over and was scored, as the terminal's xlogfile would have it. */
  logLine?: string;
  /** Of a game that is over, until it is deleted. */
  record?: { summary: string; dump: string };
}

/** A save, and the entries of the journal since. */
export interface Contents {
  save: Uint8Array;
  journal: Uint8Array;
  /** The game when it was over. The journal tells how that came about, and this holds under any rules. */
  end?: Uint8Array;
}

/** A level with a dead hero's ghost. Two that cannot lie side by side have one name. */
export interface Grave {
  name: string;
  bytes: Uint8Array;
}

export interface Game<Parts = Contents> {
  card: Card;
  contents: Parts;
  /** What its replay gains, and where. */
  film?: { start: number; bytes: Uint8Array };
  /** The names of the graves that it has used up, and the one that it leaves. */
  bonesMet?: string[];
  grave?: Grave;
}

export function joined(pieces: Uint8Array[]): Uint8Array {
  const all = new Uint8Array(pieces.reduce((size, { length }) => size + length, 0));
  let start = 0;
  for (const piece of pieces) {
    all.set(piece, start);
    start += piece.length;
  }
  return all;
}

/** A game's parts are keyed by its card's id. They lie apart, so that a step need not write a save. */
interface Schema extends DBSchema {
  settings: { key: string; value: string };
  cards: { key: string; value: Card };
  save: { key: string; value: Uint8Array };
  journal: { key: string; value: Uint8Array };
  end: { key: string; value: Uint8Array };
  film: { key: [id: string, start: number]; value: Uint8Array };
  graves: { key: string; value: Uint8Array };
  files: { key: "options"; value: string };
}

const parts = ["save", "journal", "end"] as const;
const stores = ["settings", "cards", ...parts, "film", "graves", "files"] as const;
type Transaction = IDBPTransaction<Schema, typeof stores, "readwrite">;

let connection: Promise<IDBPDatabase<Schema>> | undefined;

async function withDatabase<Result>(work: (database: IDBPDatabase<Schema>) => Promise<Result>): Promise<Result> {
  try {
    connection ??= openDB<Schema>("naiad", 2, {
      upgrade(database) {
        for (const name of stores) if (!database.objectStoreNames.contains(name)) database.createObjectStore(name);
      },
      // A later site, in another tab, is waiting to add to it.
      blocking: (_version, _wanted, { target }) => (target as IDBDatabase).close(),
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
    for (const { card, contents, film, bonesMet = [], grave } of games) {
      await transaction.objectStore("cards").put(card, card.id);
      for (const part of parts) if (contents[part]) await transaction.objectStore(part).put(contents[part], card.id);
      if (film?.bytes.length) await transaction.objectStore("film").put(film.bytes, [card.id, film.start]);
      const graves = transaction.objectStore("graves");
      for (const name of bonesMet) await graves.delete(name);
      // Bones that lie there already are left in peace.
      if (grave && !(await graves.count(grave.name))) await graves.put(grave.bytes, grave.name);
    }
  });
}

/** The card stays, so that the same game is not taken over from the local storage again. */
export function finishGame(card: Card) {
  return change(async (transaction) => {
    await transaction.objectStore("cards").put({ ...card, state: "finished" }, card.id);
    for (const part of parts) await transaction.objectStore(part).delete(card.id);
    if (!card.record) await transaction.objectStore("film").delete(filmOf(card.id));
  });
}

/** All but its score. */
export const deleteGame = (card: Card) => finishGame({ ...card, record: undefined });

const filmOf = (id: string) => IDBKeyRange.bound([id, 0], [id, Infinity]);

export const keptReplay = (id: string) => withDatabase((database) => database.getAll("film", filmOf(id)).then(joined));

export const keptGraves = () => withDatabase((database) => database.getAll("graves"));

export function keptOptions(): Promise<{ file?: string; settings: string[] }> {
  return withDatabase(async (database) => ({
    file: await database.get("files", "options"),
    settings: await database.getAll("settings"),
  }));
}

export const nameOfSetting = (setting: string) => setting.replace(/^!|:.*/g, "");

/** The settings of these names go. */
export function keepOptionsFile(text: string, names: string[]) {
  return change(async (transaction) => {
    await transaction.objectStore("files").put(text, "options");
    for (const name of names) await transaction.objectStore("settings").delete(name);
  });
}

export function keepSettings(settings: string[]) {
  return change(async (transaction) => {
    for (const setting of settings) await transaction.objectStore("settings").put(setting, nameOfSetting(setting));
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
