// The game in the browser's local storage, which is written at once: a save, and the journal since.

const saveKey = "naiad.save";
const journalKey = "naiad.journal";
const settingsKey = "naiad.options";
const longestJournal = 4000;

const asText = (bytes: Uint8Array) => Array.from(bytes, (byte) => String.fromCharCode(byte)).join("");
const asBytes = (text: string) => Uint8Array.from(text, (character) => character.charCodeAt(0));

function read(key: string): string {
  try {
    return localStorage.getItem(key) ?? "";
  } catch {
    return ""; // the first write says what is wrong
  }
}

export function keptGame(): { bytes: Uint8Array; saveSize: number } | undefined {
  const save = read(saveKey);
  return save ? { bytes: asBytes(save + read(journalKey)), saveSize: save.length } : undefined;
}

/** A journal that a crash leaves behind here does not fit the new save, and is then passed over. */
export function keepSave(save: Uint8Array) {
  localStorage.setItem(saveKey, asText(save));
  localStorage.removeItem(journalKey);
}

/** Returns whether it is time for a new save. */
export function keepEntries(entries: Uint8Array): boolean {
  const journal = read(journalKey) + asText(entries);
  localStorage.setItem(journalKey, journal);
  return journal.length > longestJournal;
}

export function dropGame() {
  localStorage.removeItem(saveKey);
  localStorage.removeItem(journalKey);
}

export const keptSettings = () => read(settingsKey).split("\n").filter(Boolean);

export function keepSettings(settings: string[]) {
  const nameOf = (setting: string) => setting.replace(/^!|:.*/g, "");
  const byName = new Map([...keptSettings(), ...settings].map((setting) => [nameOf(setting), setting]));
  localStorage.setItem(settingsKey, [...byName.values()].join("\n"));
}

/** Keeps other tabs from the game until the signal fires. Throws if one has it. */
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
