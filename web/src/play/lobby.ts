// The page on which a game is chosen or begun.
import { attempt, button, element, filePicker, note } from "../dom";
import type { Visit } from "../page";
import { heroForm, rolePicture } from "./hero-form";
import type { KeptOptions } from "./kept-options";
import { showOptions } from "./options";
import { highScores, recordButtons, scoreTable } from "./records";
import type { Card } from "./storage";

export interface LobbyActions {
  options: KeptOptions;
  begin(values: Record<string, string>): Promise<void>;
  takeFile(bytes: Uint8Array): void;
  resume(card: Card): Promise<void>;
  download(card: Card): Promise<void>;
  remove(card: Card): Promise<void>;
}

function gameRow(card: Card, title: string, buttons: HTMLElement[], actions: LobbyActions) {
  const remove = async () => {
    if (confirm(`${title}\n\nDelete this game for good?`)) await actions.remove(card);
  };
  const when = card.state === "outdated" ? "As another version left it" : new Date(card.playedAt).toLocaleString();
  return element(
    "li",
    {},
    rolePicture(card.role ?? ""),
    element("span", {}, title, element("small", {}, when)),
    element(
      "div",
      {},
      ...buttons,
      button("Delete", () => attempt(remove)),
    ),
  );
}

function savedGame(card: Card, actions: LobbyActions) {
  const goOn = button("Continue", () => attempt(() => actions.resume(card)), { className: "main" });
  const take = button("Download", () => attempt(() => actions.download(card)));
  return gameRow(card, card.title, card.state === "outdated" ? [take] : [goOn, take], actions);
}

const panel = (title: string, ...children: Node[]) =>
  element("section", { className: "card" }, element("h2", {}, title), ...children);

const gameList = (title: string, rows: HTMLElement[]) =>
  rows.length ? [panel(title, element("ul", { className: "games", ariaLabel: title }, ...rows))] : [];

function welcome(openOptions: () => void) {
  return element(
    "div",
    { className: "welcome" },
    element("h1", {}, "NetHack, written anew"),
    note("The whole game, by the mouse, your thumbs or NetHack's keys.  It is saved in this browser after every move."),
    element(
      "p",
      {},
      element("a", { href: "#play?lesson=1", className: "button" }, "New here?  Take the tutorial"),
      button("Options", openOptions),
    ),
  );
}

export function showLobby(visit: Visit, cards: Card[], actions: LobbyActions) {
  const { engine, root } = visit;
  const newForm = () => heroForm(visit, actions.options, (values) => actions.begin(values));
  let form = newForm();
  // The options may name a hero. What has been chosen here is in the link.
  const renewForm = () => {
    visit.link = new URLSearchParams(location.hash.split("?")[1]);
    form.replaceWith((form = newForm()));
  };
  const saved = cards.filter(({ state }) => state !== "finished").map((card) => savedGame(card, actions));
  const finished = cards
    .filter(({ state, record }) => state === "finished" && record)
    .map((card) => gameRow(card, card.record!.summary, recordButtons(card), actions));
  const scores = highScores(engine, cards);
  root.replaceChildren(
    element(
      "div",
      { className: "foyer" },
      welcome(() => showOptions(engine, actions.options, form.rules.value, renewForm)),
      ...gameList("Saved games", saved),
      panel("A new hero", form),
      ...(scores.rows.length ? [panel(scores.title, scoreTable({ ...scores, title: "" }))] : []),
      ...gameList("Finished games", finished),
      panel(
        "From elsewhere",
        filePicker("Go on from a save file", (bytes) => actions.takeFile(bytes)),
      ),
    ),
  );
  root.querySelector<HTMLElement>("button.main")!.focus({ preventScroll: true });
}
