// The list of all commands.
import { button, element } from "../dom";
import type { Engine } from "../engine";
import { type Findable, closeDialog, openDialog, searchField } from "./dialog";
import { type Send, ordering } from "./screen";

export interface Command {
  name: string;
  text: string;
  group: string;
  keys: string[];
}

export const commandsOf = (engine: Engine) =>
  engine.ask<{ commands: Command[]; numberPad: boolean }>({ do: "commands" });

/** As they are written on a keyboard. */
export const keyCaps = (keys: string[]): HTMLElement[] =>
  keys.map((key) => element("kbd", {}, key.replace(/^\^(?=.)/, "Ctrl+").replace(/^M-/, "Alt+")));

function findable({ name, text, keys }: Command, send: Send): Findable {
  const choose = () => {
    closeDialog();
    send(ordering(name));
  };
  const words = element("span", {}, text, " ", element("small", {}, `#${name}`));
  const entry = button([words, element("span", { className: "caps" }, ...keyCaps(keys))], choose, {
    className: "entry",
  });
  return { row: element("li", {}, entry), name, words: `#${name} ${text} ${keys.join(" ")}`, choose };
}

export function showCommands(engine: Engine, send: Send) {
  const { commands } = commandsOf(engine);
  const all = commands.map((command) => findable(command, send));
  const groups = [...new Set(commands.map(({ group }) => group))].map((title) => {
    const rows = all.filter((_, index) => commands[index].group === title).map(({ row }) => row);
    return element("section", {}, element("h3", {}, title), element("ul", { className: "entries" }, ...rows));
  });
  openDialog("Commands", groups, { className: "wide tall commands", top: [searchField("Search the commands", all)] });
}
