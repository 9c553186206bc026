// The tutorial's words around a lesson. The lessons are the terminal's.
import { button, element, note } from "../dom";
import type { Visit } from "../page";
import { closeDialog, openDialog } from "./dialog";
import { GameView } from "./game";
import type { KeptOptions } from "./kept-options";
import { type Lesson, type Screen, isTouch, takeStep } from "./screen";

const lessonLink = (number: number, label: string, seed = 1) =>
  element("a", { href: `#play?lesson=${number}${seed > 1 ? `&seed=${seed}` : ""}`, className: "main" }, label);
const wayOut = (label: string, className = "button") => element("a", { href: "#play?lobby", className }, label);

function introduce({ heading, paragraphs, keyTask }: Lesson) {
  const keys = isTouch() ? [] : [note(`By the keys: ${keyTask}`)];
  const foot = [wayOut("Leave the tutorial"), button("Begin", closeDialog, { className: "main" })];
  openDialog(heading, [...paragraphs.map((text) => element("p", {}, text)), ...keys], { foot });
}

function conclude({ isLast }: Lesson, number: number) {
  const words = isLast ? "That is all you need.  Help has the rest, whenever you want it." : "On to the next lesson.";
  const foot = isLast
    ? [wayOut("Play", "main")]
    : [wayOut("Leave the tutorial"), lessonLink(number + 1, "Next lesson")];
  openDialog("Well done", [element("p", {}, words)], { foot });
  foot.at(-1)!.focus();
}

/** `seed` is that of the try that has failed. */
function offerAnotherTry(number: number, seed: number) {
  const foot = [wayOut("Leave the tutorial"), lessonLink(number, "Try again", seed + 1)];
  openDialog("That went wrong", [element("p", {}, "In the tutorial it costs nothing.")], { foot });
  foot.at(-1)!.focus();
}

export function playLesson(visit: Visit, options: KeptOptions) {
  const [number, seed] = [Number(visit.link.get("lesson")), Number(visit.link.get("seed") ?? 1)];
  if (!Number.isInteger(number) || number < 1) throw new Error("A lesson is a number from 1 on.");
  const { screen } = takeStep(visit.engine, { do: "lesson", index: number - 1, seed: String(seed), options });
  let isOver = false;
  const watch = ({ lesson, ending }: Screen) => {
    if (isOver || !(lesson!.isDone || ending)) return;
    isOver = true;
    if (ending) offerAnotherTry(number, seed);
    else conclude(lesson!, number);
  };
  new GameView(visit, screen, { options, watch, adviceOn: ({ lesson }) => lesson!.task });
  introduce(screen.lesson!);
}
