// Small pictures for lists.
import { element } from "../dom";
import type { View } from "../engine";
import { inks } from "../map";

export function monsterPicture({ symbol, colour }: View["monsters"][number]): HTMLElement {
  const mark = element("kbd", { ariaHidden: "true" }, symbol);
  mark.style.color = inks[colour];
  return mark;
}

export const itemPicture = (_item: View["pack"][number]): HTMLElement => element("i");
export const rolePicture = (_role: string): HTMLElement => element("i");
