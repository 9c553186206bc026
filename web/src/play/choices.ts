// The buttons for what is wanted now: deeds while the game waits for a command, and else the answers.
import { button, element } from "../dom";
import { tilePicture } from "../drawing/tiles";
import { code, named } from "../keys";
import { closeDialog, openDialog } from "./dialog";
import { keyed } from "./redraw";
import { type Deed, type Prompt, type Screen, type Send, isTouch, pressing } from "./screen";

const answerWords: Record<string, string> = { y: "Yes", n: "No", q: "Cancel", a: "All", r: "Right", l: "Left" };

function deedButton({ text, request, tile }: Deed, send: Send): HTMLElement {
  const label = [...(tile ? [tilePicture(tile)] : []), element("span", {}, text)];
  return keyed(
    text,
    button(label, () => send(request), { className: "deed" }),
  );
}

/** For a dialog, which any of them closes. */
export function deedList(deeds: Deed[], send: Send): HTMLElement {
  const carryOut: Send = (request) => {
    closeDialog();
    send(request);
  };
  return element("div", { className: "deeds" }, ...deeds.map((deed) => deedButton(deed, carryOut)));
}

/** It is shown where the screen has no room for them all. */
function otherDeeds(deeds: Deed[], send: Send): HTMLElement {
  const showAll = () => openDialog("What you can do here", [deedList(deeds, send)]);
  return keyed("others", button("Other deeds…", showAll, { className: "other-deeds" }));
}

function answersTo({ kind, keys }: Prompt): [label: string, key: number][] {
  const cancel: [string, number] = ["Cancel", named.Escape];
  switch (kind) {
    case "key":
      return [...keys].map((letter) => [answerWords[letter] ?? letter, code(letter)]);
    case "direction":
      return [["Myself", code(".")], ["Up", code("<")], ["Down", code(">")], cancel];
    case "place":
      return [["Here", code(".")], cancel];
    case "other":
      return [...[...keys].map((letter): [string, number] => [letter, code(letter)]), cancel];
    default:
      return [];
  }
}

/** Nothing for what has a sheet of its own. */
export function question({ prompt }: Screen): (Node | string)[] {
  if (!prompt || answersTo(prompt).length === 0) return [];
  const aims = prompt.kind === "direction" || prompt.kind === "place";
  const keys = prompt.kind === "key" && !isTouch() ? `[${prompt.keys}]` : "";
  const hint = prompt.hint || (aims ? `${isTouch() ? "Tap" : "Click"} a square.` : keys);
  return [prompt.title, " ", element("small", {}, hint)];
}

export function choices({ more, idle, deeds, prompt }: Screen, send: Send): Node[] {
  if (more)
    return [
      keyed(
        "more",
        button("More", () => send(pressing(code(" "))), { className: "main" }),
      ),
    ];
  if (idle) return [...deeds.map((deed) => deedButton(deed, send)), otherDeeds(deeds, send)];
  if (!prompt) return [];
  return answersTo(prompt).map(([label, key]) => {
    const className = prompt.preferred && key === code(prompt.preferred) ? "answer usual" : "answer";
    return keyed(
      label,
      button(label, () => send(pressing(key)), { className }),
    );
  });
}
