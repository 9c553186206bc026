// From a visit to a game: resumed, new, from a file, or from a scene in the link.
import {
  attempt,
  button,
  complain,
  download,
  element,
  field,
  filePicker,
  filledIn,
  input,
  keepInLink,
  note,
  select,
} from "./dom";
import type { Screen, Status } from "./engine";
import { GameView } from "./game";
import type { Visit } from "./page";
import { claimGame, keptGame, keptSettings } from "./storage";

const freshSeed = () => String(crypto.getRandomValues(new Uint32Array(1))[0]);

function show(visit: Visit, screen: Screen) {
  keepInLink("play", {});
  new GameView(visit, screen, true);
}

function resume(visit: Visit, { bytes, saveSize }: { bytes: Uint8Array; saveSize?: number }) {
  show(visit, visit.engine.ask<Screen>({ do: "resume", saveSize, settings: keptSettings() }, bytes));
}

const mayReplaceGame = () => !keptGame() || confirm("This browser has a saved game.  Destroy it?");

function begin(visit: Visit, { seed, ...game }: Record<string, string>) {
  const now = Math.floor(Date.now() / 1000);
  // A seeded game ignores the calendar.
  const localTime = seed ? undefined : now - 60 * new Date().getTimezoneOffset();
  const request = {
    do: "begin",
    game: { name: "Adventurer", ...game },
    seed: seed ?? freshSeed(),
    now,
    localTime,
    settings: keptSettings(),
  };
  const screen = visit.engine.ask<Screen>(request);
  if (mayReplaceGame()) show(visit, screen);
}

function takeFile(visit: Visit, bytes: Uint8Array) {
  visit.engine.ask<Status>({ do: "inspect" }, bytes);
  if (mayReplaceGame()) resume(visit, { bytes });
}

function showLobby(visit: Visit, isUnreadable = false) {
  const { root, link, choices } = visit;
  const choice = (label: string, name: string, values: string[]) =>
    field(label, select(name, [["", "any"], ...values], link.get(name)));
  const start = element("button", { className: "main" }, "Start a new game");
  const form = element(
    "form",
    {},
    field("Name", input("name", link.get("name"), { placeholder: "Adventurer", maxLength: 60 })),
    choice("Role", "role", choices.roles),
    choice("Race", "race", choices.races),
    choice("Gender", "gender", ["male", "female"]),
    choice("Alignment", "align", ["lawful", "neutral", "chaotic"]),
    field("Rules", select("rules", choices.rulesets, link.get("rules") ?? "3.6")),
    field("Seed", input("seed", link.get("seed"), { placeholder: "random", inputMode: "numeric" })),
    start,
  );
  form.onchange = () => keepInLink("play", filledIn(form));
  form.onsubmit = (event) => {
    event.preventDefault();
    attempt(() => begin(visit, filledIn(form)));
  };
  const kept = keptGame();
  const goOn =
    kept && button("Continue the saved game", () => attempt(() => resume(visit, kept)), { className: "main" });
  // A save that does not open here may yet open in another version.
  const takeAway =
    kept && button("Download the saved game", () => download(kept.bytes.subarray(0, kept.saveSize), "naiad.save"));
  root.replaceChildren(
    element(
      "section",
      { className: "card lobby" },
      element("h1", {}, "NetHack, written anew"),
      note(
        "The whole game, with NetHack's keys, the mouse or your thumbs.  It is saved in this browser after every move.",
      ),
      ...(goOn ? [goOn] : []),
      ...(takeAway && isUnreadable ? [takeAway] : []),
      form,
      filePicker("Or go on from a save file", (bytes) => takeFile(visit, bytes)),
    ),
  );
  (goOn ?? start).focus();
}

export async function showPlay(visit: Visit) {
  const { link, engine } = visit;
  const scene = link.get("scene");
  if (scene !== null) {
    new GameView(
      visit,
      engine.ask<Screen>({
        do: "begin",
        game: { scene },
        seed: link.get("seed") ?? freshSeed(),
        settings: keptSettings(),
      }),
      false,
    );
    return;
  }
  await claimGame(visit.signal);
  if (visit.signal.aborted) return;
  const kept = keptGame();
  try {
    if (kept && link.size === 0) return resume(visit, kept);
  } catch (error) {
    complain(error);
    return showLobby(visit, true);
  }
  showLobby(visit);
}
