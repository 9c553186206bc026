// The hero's figures and lists beside the map of a replay.
import { button, element } from "./dom";
import type { Status, View } from "./engine";
import { inks } from "./map";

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
