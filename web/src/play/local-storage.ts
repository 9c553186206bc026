// Takes over what an earlier version of the page has left in the local storage. A cached one may leave more later.
import { type Game, keepGames, keepSettings, keptCards } from "./storage";

const saveKey = "naiad.save";
const journalKey = "naiad.journal";
const settingsKey = "naiad.options";

function read(key: string): string {
  try {
    return localStorage.getItem(key) ?? "";
  } catch {
    return ""; // a browser that forbids it has nothing in it
  }
}

const asBytes = (text: string) => Uint8Array.from(text, (character) => character.charCodeAt(0));

export const localSettings = () => read(settingsKey).split("\n").filter(Boolean);

/** Its id follows from its bytes: a crash can undo their removal, and must not make two games of one. */
export async function localGame(): Promise<Game | undefined> {
  const [save, journal] = [read(saveKey), read(journalKey)];
  if (!save) return undefined;
  const id = new Uint8Array(await crypto.subtle.digest("SHA-256", asBytes(save + journal))).join(".");
  return {
    card: { id, title: "A game from an earlier version", playedAt: Date.now(), log: [], state: "open" },
    contents: { save: asBytes(save), journal: asBytes(journal) },
  };
}

/** Removes each thing only once its copy is on the disk. Returns whether there was a game that was not yet known. */
export async function takeOverLocalStorage(): Promise<boolean> {
  if (localSettings().length) {
    await keepSettings(localSettings());
    localStorage.removeItem(settingsKey);
  }
  const game = await localGame();
  if (!game) return false;
  const isNew = !(await keptCards()).some(({ id }) => id === game.card.id);
  if (isNew) await keepGames(game);
  localStorage.removeItem(saveKey);
  localStorage.removeItem(journalKey);
  return isNew;
}
