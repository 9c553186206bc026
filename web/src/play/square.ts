// What is on a square, and what can be done about it.
import { element, note } from "../dom";
import type { Engine, Square } from "../engine";
import { deedList } from "./choices";
import { openDialog } from "./dialog";
import type { Deed, Send } from "./screen";

const margin = 8;

interface Description {
  name: string;
  facts: string;
  lore: string;
  deeds: Deed[];
}

export const describe = (engine: Engine, [x, y]: Square) => engine.ask<Description>({ do: "describe", x, y });

/** Beside a point of the window. */
export function showSquare({ name, facts, lore, deeds }: Description, { x, y }: { x: number; y: number }, send: Send) {
  if (!name) return;
  const contents = [
    ...(facts ? [note(facts)] : []),
    deedList(deeds, send),
    ...(lore
      ? [element("details", {}, element("summary", {}, "Encyclopedia"), element("p", { className: "lore" }, lore))]
      : []),
  ];
  const { dialog } = openDialog(name, contents, { className: "square" });
  const place = () => {
    const within = (wanted: number, size: number, room: number) =>
      Math.max(margin, Math.min(wanted, room - size - margin));
    dialog.style.left = `${within(x + 2 * margin, dialog.offsetWidth, innerWidth)}px`;
    dialog.style.top = `${within(y + 2 * margin, dialog.offsetHeight, innerHeight)}px`;
  };
  place();
  dialog.addEventListener("toggle", place, { capture: true });
}
