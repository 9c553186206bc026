// The buttons for what is wanted now: deeds while the game waits for a command, and else the answers.
import { button, element } from "../dom";
import { code, named } from "../keys";
import { keyed } from "./redraw";
import { type Deed, type Prompt, type Screen, type Send, isTouch, pressing } from "./screen";

const answerWords: Record<string, string> = { y: "Yes", n: "No", q: "Cancel", a: "All", r: "Right", l: "Left" };

export const deedButton = ({ text, request }: Deed, send: Send) =>
  keyed(
    text,
    button(text, () => send(request), { className: "deed" }),
  );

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
      return [cancel];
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
  if (idle) return deeds.map((deed) => deedButton(deed, send));
  if (!prompt) return [];
  return answersTo(prompt).map(([label, key]) => {
    const className = prompt.preferred && key === code(prompt.preferred) ? "answer usual" : "answer";
    return keyed(
      label,
      button(label, () => send(pressing(key)), { className }),
    );
  });
}
