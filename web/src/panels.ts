// The parts of the game's screen around the map.
import { button, element, note } from "./dom";
import type { Display, Request, Screen, Status, View } from "./engine";
import { arrows, code, named } from "./keys";
import { inks } from "./map";

export type Send = (request: Request) => void;

const keyButton = (send: Send, label: string, key: number, ariaLabel = label) =>
  button(label, () => send({ do: "key", key }), { ariaLabel });
const commandButton = (send: Send, label: string, command: string) =>
  button(label, () => send({ do: "order", command }));

export function statusPanel(status: Status): Node[] {
  const figure = (label: string, value: string | number) =>
    element("span", {}, element("small", {}, label), ` ${value}`);
  const health = element("meter", {
    max: status.max_hp,
    low: status.max_hp / 3,
    high: (status.max_hp * 2) / 3,
    optimum: status.max_hp,
    value: status.hp,
    ariaLabel: "Health",
  });
  const attributes = Object.entries({
    St: status.str,
    Dx: status.dex,
    Co: status.con,
    In: status.int,
    Wi: status.wis,
    Ch: status.cha,
  });
  return [
    element("b", { className: "name" }, `${status.name} the ${status.title}`),
    element("span", {}, health, ` ${Math.max(status.hp, 0)}/${status.max_hp}`),
    figure("Pw", `${status.pw}/${status.max_pw}`),
    figure("AC", status.ac),
    figure("Xp", status.level),
    figure("$", status.gold),
    element("span", {}, status.place),
    figure("Turn", status.turn),
    element("span", { className: "attributes" }, ...attributes.map(([label, value]) => figure(label, value))),
    ...status.conditions.map((condition) => element("mark", {}, condition)),
  ];
}

function section(title: string, children: Node[]): Node[] {
  return children.length ? [element("h2", {}, title), ...children] : [];
}

/** `choose` is given the letter of an item that is clicked. */
export function sidebar(view: View, choose: (letter: string) => void): Node[] {
  const monsters = view.monsters.map(({ name, symbol, colour }) => {
    const mark = element("kbd", {}, symbol);
    mark.style.color = inks[colour];
    return element("div", { className: "row" }, mark, name);
  });
  const pack = view.pack.map(({ letter, text, note, blessing }) =>
    button(
      [element("kbd", {}, letter), element("span", {}, text, ...(note ? [element("em", {}, note)] : []))],
      () => choose(letter),
      { className: `row ${blessing}` },
    ),
  );
  return [...section("Pack", pack), ...section("In view", monsters)];
}

export function messageLine({ display, line }: Screen): (Node | string)[] {
  if (!display.line) return [line];
  return [
    display.line,
    element("span", { className: "caret" }),
    display.afterCaret,
    element("em", {}, display.completion),
    element("small", {}, display.hint),
  ];
}

export function menu(display: Display, send: Send): Node[] {
  const rows = display.rows.map(({ text, heading, key, current, blessing }) => {
    const className = `row ${blessing} ${heading ? "heading" : ""} ${current ? "current" : ""}`;
    return key
      ? button(text, () => send({ do: "key", key }), { className })
      : element("div", { className }, text || " ");
  });
  return [...rows, note(`${display.footer} ${display.hint}`)];
}

/** Buttons for whatever is wanted now. */
export function choices(screen: Screen, send: Send): Node[] {
  const { footer, pages, asks, keys, cursor } = screen.display;
  const cancel = keyButton(send, "Cancel", named.Escape);
  if (screen.more) return [keyButton(send, "More", code(" "))];
  if (screen.idle) {
    const deeds = screen.deeds.map(({ text, command }) => commandButton(send, text, command));
    const others = { search: "search", pack: "inventory", notebook: "known", commands: "?" };
    return [...deeds, ...Object.entries(others).map(([label, command]) => commandButton(send, label, command))];
  }
  if (pages > 1) return [keyButton(send, "Next", code(" ")), cancel];
  if (footer) return [keyButton(send, "Done", named.Enter), cancel];
  if (cursor) return [keyButton(send, "Here", code(".")), cancel];
  if (asks === "item")
    return [
      keyButton(send, "Likely items", code("?")),
      keyButton(send, "All items", code("*")),
      ...(keys.includes("-") ? [keyButton(send, "Hands", code("-"))] : []),
      cancel,
    ];
  if (asks === "direction") return [keyButton(send, "Up", code("<")), keyButton(send, "Down", code(">")), cancel];
  const words: Record<string, string> = { y: "Yes", n: "No", q: "Quit", a: "All", r: "Right", l: "Left" };
  if (asks === "key") return [...keys].map((letter) => keyButton(send, words[letter] ?? letter, code(letter)));
  return screen.over ? [] : [keyButton(send, "Enter", named.Enter), cancel];
}

export function directionPad(send: Send): HTMLElement {
  const names = ["north", "northeast", "east", "southeast", "south", "southwest", "west", "northwest"];
  const buttons = [7, 0, 1, 6, -1, 2, 5, 4, 3].map((way) => {
    if (way < 0) return keyButton(send, "·", code("."), "wait, or here");
    const arrow = element("span", {}, "↑");
    arrow.style.rotate = `${45 * way}deg`;
    return button(arrow, () => send({ do: "key", key: named[arrows[way]] }), { ariaLabel: names[way] });
  });
  return element("div", { className: "pad" }, ...buttons);
}

/** A field that brings up a phone's keyboard, and passes on what is typed. */
export function keyboardField(send: Send): HTMLElement {
  // It always holds a blank, so that Backspace has something to erase.
  const field = element("input", {
    className: "keyboard",
    ariaLabel: "Keys",
    value: " ",
    autocapitalize: "off",
    autocomplete: "off",
    spellcheck: false,
  });
  field.oninput = () => {
    const keys = field.value ? [...field.value.replace(" ", "")].map(code) : [named.Backspace];
    field.value = " ";
    for (const key of keys) send({ do: "key", key });
  };
  field.onkeydown = (event) => {
    if (event.key === "Enter") send({ do: "key", key: named.Enter });
  };
  return element("label", { className: "keys" }, "Keys", field);
}
