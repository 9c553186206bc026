// The mouse and the fingers on the map.
import { swallow } from "../clicks";
import type { Square } from "../engine";
import type { MapView } from "../map";

/** In milliseconds and pixels. */
const holdTime = 450;
const holdDistance = 10;

export interface MapGestures {
  choose(square: Square): void;
  /** By the right button, or by a finger that is held. */
  inquire(square: Square, event: MouseEvent): void;
  hover(square: Square | null): void;
}

/** Not every browser makes a `contextmenu` of a held finger. */
function listenForHolding(canvas: HTMLElement, held: (event: PointerEvent) => void): () => boolean {
  let timer = 0;
  let start: PointerEvent | undefined;
  let wasHeld = false;
  canvas.addEventListener("pointerdown", (event) => {
    clearTimeout(timer);
    [start, wasHeld] = [event, false];
    if (event.pointerType === "mouse" || !event.isPrimary) return;
    timer = setTimeout(() => {
      wasHeld = true;
      held(event);
    }, holdTime);
  });
  canvas.addEventListener("pointermove", ({ clientX, clientY }) => {
    if (start && Math.hypot(clientX - start.clientX, clientY - start.clientY) > holdDistance) clearTimeout(timer);
  });
  for (const type of ["pointerup", "pointercancel"]) canvas.addEventListener(type, () => clearTimeout(timer));
  // Lifting the finger must not click on what has come up under it.
  canvas.addEventListener("touchend", (event) => wasHeld && event.cancelable && event.preventDefault());
  return () => start?.pointerType === "mouse" || start === undefined;
}

export function listenToMap(map: MapView, gestures: MapGestures) {
  const { canvas } = map;
  const isMouse = listenForHolding(canvas, (event) => gestures.inquire(map.squareAt(event), event));
  canvas.addEventListener("click", (event) => gestures.choose(map.squareAt(event)));
  canvas.addEventListener("contextmenu", (event) => {
    swallow(event);
    if (isMouse()) gestures.inquire(map.squareAt(event), event);
  });
  canvas.addEventListener(
    "pointermove",
    (event) => event.pointerType === "mouse" && gestures.hover(map.squareAt(event)),
  );
  canvas.addEventListener("pointerleave", () => gestures.hover(null));
}
