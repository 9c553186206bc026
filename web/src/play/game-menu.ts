// All that is seldom wanted in a game, behind one button.
import { attempt, button, download, element, note } from "../dom";
import type { Engine } from "../engine";
import { closeDialog, openDialog } from "./dialog";
import { downloadReplay } from "./records";
import { type Send, ordering } from "./screen";

const commands = {
  "Your attributes": "attributes",
  Skills: "enhance",
  Notebook: "known",
  "The dungeon so far": "overview",
  "Earlier messages": "prevmsg",
  Options: "options",
  Help: "help",
  "Give up": "quit",
};
const otherPages = { Odds: "#odds", Identify: "#identify", Spoilers: "#spoilers" };

/** `id` is that of the game in the storage, if it is kept. */
export function showGameMenu(engine: Engine, order: Send, id: string | undefined) {
  const entry = (label: string, work: () => void | Promise<void>) =>
    button(label, () => {
      closeDialog();
      attempt(work);
    });
  const link = (label: string, href: string) => element("a", { href }, label);
  const tiles = (...children: Node[]) => element("div", { className: "tiles" }, ...children);
  openDialog("Menu", [
    tiles(...Object.entries(commands).map(([label, name]) => entry(label, () => order(ordering(name))))),
    note(
      id
        ? "The game is saved in this browser after every move, so you can leave at any time."
        : "This game is not saved.",
    ),
    tiles(
      link("Another game", "#play?lobby"),
      entry("Download the save", () => download(engine.save(), "naiad.save")),
      ...(id ? [entry("Download the replay", () => downloadReplay(id))] : []),
      ...Object.entries(otherPages).map(([label, href]) => link(label, href)),
    ),
  ]);
}

export function showMessages(messages: string[]) {
  const list = element("ol", { className: "lines" }, ...messages.map((text) => element("li", {}, text)));
  const { body } = openDialog("Earlier messages", [list], { className: "wide" });
  body.scrollTop = body.scrollHeight;
}
