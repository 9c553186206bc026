// How to play, for the mouse, the fingers and the keys.
import { button, element, note } from "../dom";
import type { Engine } from "../engine";
import { commandsOf, keyCaps, showCommands } from "./commands";
import { openDialog } from "./dialog";
import { type Send, isTouch } from "./screen";

type Advice = [what: string | Node[], how: string][];

function pointing(click: string, ask: string, pack: string): Advice {
  return [
    [`${click} a square`, "Walk there.  Beside you it attacks a monster, or opens a door."],
    [`${click} yourself`, "Pick up what lies there, take the stairs, or search."],
    [ask, "See what is there, and all that you can do about it."],
    [pack, "Eat, wear, wield, zap, throw or drop it."],
    ["To aim", `When you are asked for a direction, ${click.toLowerCase()} a square that way.`],
    ["Blue buttons", "They offer what is called for now, such as going down the stairs."],
  ];
}

const mouse: Advice = pointing("Click", "Right-click a square", "Click a thing in the pack");
const touch: Advice = [
  ...pointing("Tap", "Hold a square", "Tap Pack, then a thing"),
  ["The pad", "It takes single steps, and its middle waits a turn."],
  ["Drag or pinch", "Move the map about, or zoom."],
  ["Tap the messages", "Read the earlier ones."],
];

const survival: Advice = [
  ["Your goal", "Fetch the Amulet of Yendor from the bottom of the dungeon.  Death is final."],
  ["Explore", "It walks until something new turns up.  At a dead end, Search or Rest for hidden doors."],
  ["Hurt?", "Walk away, and Rest.  When nearly dead or weak from hunger, pray, but seldom."],
  ["Hungry?", "Eat.  What you have just killed is mostly safe, and old corpses are not."],
];

const mainCommands = "explore down up pickup inventory eat quaff wield wear search kick travel glance prevmsg # ?";

function keyboard(engine: Engine): Advice {
  const { commands, numberPad } = commandsOf(engine);
  const main = mainCommands.split(" ").flatMap((wanted) => commands.filter(({ name }) => name === wanted));
  return [
    [keyCaps([...(numberPad ? "48269713" : "hkjlyubn")]), "move, as do the arrows; Shift and an arrow runs"],
    [keyCaps(["Esc"]), "back out of any question"],
    ...main.map(({ name, keys, text }): Advice[number] => [
      keyCaps(keys.length ? keys.slice(0, 1) : [`#${name}`]),
      text,
    ]),
  ];
}

function chapter(title: string, advice: Advice, ...notes: string[]): HTMLElement {
  const pairs = advice.flatMap(([what, how]) => [element("dt", {}, ...[what].flat()), element("dd", {}, how)]);
  return element("section", {}, element("h3", {}, title), element("dl", {}, ...pairs), ...notes.map(note));
}

export function showHelp(engine: Engine, send: Send) {
  const [byMouse, byTouch] = [chapter("With a mouse", mouse), chapter("By touch", touch)];
  const [own, other] = isTouch() ? [byTouch, byMouse] : [byMouse, byTouch];
  const keys = chapter(
    "With the keys",
    keyboard(engine),
    "They are NetHack's.  With a screen reader, #lookaround lists all that is in sight.",
  );
  const foot = [
    button("All commands", () => showCommands(engine, send)),
    element("a", { href: "#play?lesson=1", className: "main" }, "Take the tutorial"),
  ];
  openDialog("How to play", [own, chapter("Staying alive", survival), keys, other], {
    className: "wide tall help",
    foot,
  });
}
