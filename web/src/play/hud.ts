// The hero's figures, and the lists of what is in view and in the pack.
import { button, element } from "../dom";
import { tilePicture } from "../drawing/tiles";
import type { Square } from "../engine";
import { inks } from "../map";
import { keyed } from "./redraw";
import type { Ink, Screen } from "./screen";

function gauge(label: string, name: string, value: number, most: number, tone: string) {
  const fill = element("i");
  fill.style.width = `${Math.round((100 * value) / Math.max(most, 1))}%`;
  return element(
    "div",
    {
      className: `gauge ${tone}`,
      role: "meter",
      ariaLabel: name,
      ariaValueMin: "0",
      ariaValueMax: String(most),
      ariaValueNow: String(value),
      ariaValueText: `${value} of ${most}`,
    },
    fill,
    element("span", {}, element("small", {}, label), ` ${value}/${most}`),
  );
}

const figure = (label: string, title: string, value: string | number) =>
  element("span", { title }, element("small", {}, label), ` ${value}`);

export function hud({ status, gauges }: Screen): Node[] {
  const figures = [
    element("span", { className: "place" }, status.place),
    figure("AC", "Armor class: the lower the better", status.ac),
    figure("Xp", "Experience level", gauges.showsExperience ? `${status.level}/${status.xp}` : status.level),
    figure("$", "Gold", status.gold),
    ...(gauges.showsTurn ? [figure("Turn", "Turn", status.turn)] : []),
    ...(gauges.showsScore ? [figure("Score", "Score", status.score)] : []),
  ];
  const attributes = [
    figure("St", "Strength", status.str),
    figure("Dx", "Dexterity", status.dex),
    figure("Co", "Constitution", status.con),
    figure("In", "Intelligence", status.int),
    figure("Wi", "Wisdom", status.wis),
    figure("Ch", "Charisma", status.cha),
  ];
  return [
    element("b", { className: "name" }, `${status.name} the ${status.title}`),
    gauge("HP", "Hit points", Math.max(status.hp, 0), status.max_hp, `health ${gauges.health}`),
    gauge("Pw", "Power", status.pw, status.max_pw, "power"),
    element("div", { className: "figures" }, ...figures),
    element("div", { className: "figures attributes" }, ...attributes),
  ];
}

export const troubles = ({ gauges }: Screen): Node[] =>
  gauges.troubles.map(({ text, grave }) => keyed(text, element("mark", { className: grave ? "grave" : "" }, text)));

export function inked<Made extends HTMLElement>(ink: Ink | undefined, made: Made): Made {
  if (typeof ink === "number") made.style.color = inks[ink];
  return made;
}

export function monsterList({ monsters }: Screen, show: (square: Square, beside: HTMLElement) => void): Node[] {
  if (monsters.length === 0) return [element("p", { className: "note" }, "Nobody")];
  return monsters.map((monster) => {
    const row = button([tilePicture(monster.tile), element("span", {}, monster.name)], () => {}, {
      className: `entry ${monster.attitude}`,
    });
    row.onclick = ({ currentTarget }) => show(monster.at, currentTarget as HTMLElement);
    return keyed(monster.name, row);
  });
}

export function packList({ pack }: Screen, choose: (letter: string) => void): Node[] {
  return pack.map((item) => {
    const { letter, text, note, inUse, ink } = item;
    const words = inked(ink, element("span", {}, text, ...(note ? [element("em", {}, note)] : [])));
    const className = inUse ? "entry used" : "entry";
    return keyed(
      letter,
      button([element("kbd", {}, letter), tilePicture(item.tile), words], () => choose(letter), { className }),
    );
  });
}
