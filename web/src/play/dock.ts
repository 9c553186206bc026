// The controls that never move: the pad and the tools.
import { button, element } from "../dom";
import type { Request } from "../engine";
import { arrows, code, named } from "../keys";
import { type IconName, icon } from "./icons";
import { type Send, ordering, pressing } from "./screen";

const compass = ["north", "northeast", "east", "southeast", "south", "southwest", "west", "northwest"];

export function directionPad(send: Send): HTMLElement {
  const buttons = [7, 0, 1, 6, -1, 2, 5, 4, 3].map((way) => {
    if (way < 0) return button(icon("here"), () => send(pressing(named.Clear)), { ariaLabel: "wait, or here" });
    const arrow = icon("arrow");
    arrow.style.rotate = `${45 * way}deg`;
    return button(arrow, () => send(pressing(named[arrows[way]])), { ariaLabel: compass[way] });
  });
  return element("div", { className: "pad", role: "group", ariaLabel: "Steps" }, ...buttons);
}

const tools: [IconName, label: string, title: string, Request][] = [
  ["explore", "Explore", "Walk until something new turns up", ordering("explore")],
  ["goto", "Go to", "Travel to stairs, an altar or a shop", ordering("goto")],
  ["search", "Search", "Spend a turn looking for hidden doors and traps", ordering("search")],
  ["rest", "Rest", "Search for up to 20 turns", { do: "deed", verb: "search", count: 20 }],
  ["look", "Look", "Find out what something on the map is", ordering("glance")],
  ["pack", "Pack", "What you carry", ordering("inventory")],
  ["notebook", "Notebook", "What you have found out about things", ordering("known")],
  ["commands", "Commands", "Every command", ordering("?")],
  ["help", "Help", "How to play", ordering("help")],
];

/** A field that brings up a phone's keyboard, and passes on what is typed. */
function keyboardField(send: Send): HTMLElement {
  // It always holds a blank, so that Backspace has something to erase.
  const field = element("input", { ariaLabel: "Keys", value: " ", autocapitalize: "off", autocomplete: "off" });
  field.spellcheck = false;
  field.oninput = () => {
    const keys = field.value ? [...field.value.replace(" ", "")].map(code) : [named.Backspace];
    field.value = " ";
    for (const key of keys) send(pressing(key));
  };
  field.onkeydown = ({ key }) => {
    if (key === "Enter" || key === "Escape") send(pressing(named[key]));
  };
  return element("label", { className: "tool keys" }, icon("keys"), element("span", {}, "Keys"), field);
}

export function toolbar(order: Send, send: Send): HTMLElement {
  const buttons = tools.map(([name, label, title, request]) =>
    button([icon(name), element("span", {}, label)], () => order(request), { title, className: `tool ${name}` }),
  );
  return element("div", { className: "tools", role: "group", ariaLabel: "Tools" }, ...buttons, keyboardField(send));
}
