// The page on which a game is chosen or begun.
import { attempt, button, element, field, filePicker, filledIn, input, keepInLink, note, select } from "./dom";
import type { Visit } from "./page";
import type { Card } from "./storage";

export interface LobbyActions {
  begin(values: Record<string, string>): void;
  takeFile(bytes: Uint8Array): void;
  resume(card: Card): Promise<void>;
  download(card: Card): Promise<void>;
  remove(card: Card): Promise<void>;
}

function savedGame(card: Card, actions: LobbyActions) {
  const remove = async () => {
    if (confirm(`${card.title}\n\nDelete this game for good?`)) await actions.remove(card);
  };
  const goOn = button("Continue", () => attempt(() => actions.resume(card)), { className: "main" });
  const isOutdated = card.state === "outdated";
  return element(
    "li",
    {},
    element(
      "span",
      {},
      card.title,
      element("small", {}, isOutdated ? "As another version left it" : new Date(card.playedAt).toLocaleString()),
    ),
    ...(isOutdated ? [] : [goOn]),
    button("Download", () => attempt(() => actions.download(card))),
    button("Delete", () => attempt(remove)),
  );
}

function newGameForm({ link, choices }: Visit, actions: LobbyActions) {
  const choice = (label: string, name: string, values: string[]) =>
    field(label, select(name, [["", "any"], ...values], link.get(name)));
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
    element("button", { className: "main" }, "Start a new game"),
  );
  form.onchange = () => keepInLink("play", filledIn(form));
  form.onsubmit = (event) => {
    event.preventDefault();
    attempt(() => actions.begin(filledIn(form)));
  };
  return form;
}

export function showLobby(visit: Visit, cards: Card[], actions: LobbyActions) {
  visit.root.replaceChildren(
    element(
      "section",
      { className: "card lobby" },
      element("h1", {}, "NetHack, written anew"),
      note(
        "The whole game, with NetHack's keys, the mouse or your thumbs.  It is saved in this browser after every move.",
      ),
      element("ul", { className: "saved", ariaLabel: "Saved games" }, ...cards.map((card) => savedGame(card, actions))),
      newGameForm(visit, actions),
      filePicker("Or go on from a save file", (bytes) => actions.takeFile(bytes)),
    ),
  );
  visit.root.querySelector<HTMLElement>("button.main")!.focus();
}
