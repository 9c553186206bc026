// Dragging, pinching and the wheel. A drag or a pinch makes no click.

/** In the page's pixels, beyond which a press is a drag. */
const slip = 10;
/** So much of the wheel doubles the size. A touchpad's pinch comes as the wheel with Ctrl, in smaller steps. */
const wheelToDouble = 300;
const pinchToDouble = 70;

export interface Gestures {
  drag(east: number, south: number): void;
  zoom(factor: number): void;
}

type Spot = { x: number; y: number };

const distance = (one: Spot, other: Spot) => Math.hypot(one.x - other.x, one.y - other.y);

export function listenForGestures(canvas: HTMLElement, gestures: Gestures) {
  const pointers = new Map<number, Spot>();
  let hasMoved = false;

  canvas.addEventListener("pointerdown", (event) => {
    if (event.button === 2) return;
    if (event.isPrimary) pointers.clear();
    hasMoved = pointers.size > 0;
    pointers.set(event.pointerId, event);
  });
  canvas.addEventListener("pointermove", (event) => {
    const last = pointers.get(event.pointerId);
    if (!last || !event.buttons || (!hasMoved && distance(last, event) < slip)) return;
    hasMoved = true;
    canvas.setPointerCapture(event.pointerId);
    pointers.set(event.pointerId, event);
    const other = [...pointers.values()].find((spot) => spot !== event);
    gestures.drag((event.x - last.x) / pointers.size, (event.y - last.y) / pointers.size);
    if (other) gestures.zoom(Math.max(1, distance(event, other)) / Math.max(1, distance(last, other)));
  });
  for (const type of ["pointerup", "pointercancel", "pointerleave"] as const)
    canvas.addEventListener(type, (event) => pointers.delete(event.pointerId));
  canvas.addEventListener("click", (event) => hasMoved && event.stopImmediatePropagation(), { capture: true });
  canvas.addEventListener("wheel", (event) => {
    event.preventDefault();
    gestures.zoom(2 ** (-event.deltaY / (event.ctrlKey ? pinchToDouble : wheelToDouble)));
  });
}
