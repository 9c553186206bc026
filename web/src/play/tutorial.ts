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

/** Closing it goes on too, since nothing is left to do in the lesson. */
function goOn(title: string, paragraphs: string[], next: HTMLAnchorElement, mayLeave = true) {
  const contents = paragraphs.filter(Boolean).map((text) => element("p", {}, text));
  const { dialog } = openDialog(title, contents, { foot: mayLeave ? [wayOut("Leave the tutorial"), next] : [next] });
  dialog.addEventListener("close", () => (location.hash = next.hash));
  next.focus();
}

function conclude({ isLast }: Lesson, number: number, news: string) {
  const farewell = "That is all you need.  Help has the rest, whenever you want it.";
  if (isLast) goOn("Well done", [news, farewell], wayOut("Play", "main"), false);
  else goOn("Well done", [news], lessonLink(number + 1, "Next lesson"));
}

export function playLesson(visit: Visit, options: KeptOptions) {
  const [number, seed] = [Number(visit.link.get("lesson")), Number(visit.link.get("seed") ?? 1)];
  if (!Number.isInteger(number) || number < 1) throw new Error("A lesson is a number from 1 on.");
  const { screen } = takeStep(visit.engine, { do: "lesson", index: number - 1, seed: String(seed), options });
  let isOver = false;
  const watch = ({ lesson, ending, line }: Screen) => {
    if (isOver || !(lesson!.isDone || ending)) return;
    isOver = true;
    if (ending)
      goOn("That went wrong", ["In the tutorial it costs nothing."], lessonLink(number, "Try again", seed + 1));
    else conclude(lesson!, number, line);
  };
  new GameView(visit, screen, { options, watch, adviceOn: ({ lesson }) => lesson!.task });
  introduce(screen.lesson!);
}
