// Keeps the second half of a double click or tap from landing on what the first half has brought up.

/** In milliseconds and pixels. Two taps of a finger lie further apart than two clicks. */
const doubleTime = 500;
const doubleDistance = 30;

let last: { event: MouseEvent; label: string | undefined; isAnswered: boolean } | undefined;

function labelOf(target: Element | null) {
  const control = target?.closest("button, a, label, canvas");
  return control ? `${control.ariaLabel ?? control.textContent} ${control.ariaChecked}` : undefined;
}

/** To be called when another question is open than before, even if its buttons look the same. */
export function questionHasChanged() {
  if (last) last.isAnswered = true;
}

function isStray(event: MouseEvent): boolean {
  if (!last) return false;
  const { clientX, clientY, timeStamp, detail } = last.event;
  // The system counts the clicks in `detail`, by the user's own setting, which may be slower.
  const isSoon = event.timeStamp - timeStamp < doubleTime || (detail === 1 && event.detail === 2);
  const isNear = Math.hypot(event.clientX - clientX, event.clientY - clientY) < doubleDistance;
  return isSoon && isNear && (last.isAnswered || labelOf(document.elementFromPoint(clientX, clientY)) !== last.label);
}

export function swallow(event: Event) {
  event.preventDefault();
  event.stopImmediatePropagation();
}

export function guardClicks() {
  const guard = (event: MouseEvent) => {
    // A key on a button makes a click too.
    if (event.type === "click" && event.detail === 0) return;
    if (isStray(event)) return swallow(event);
    if (event.type !== "mousedown") last = { event, label: labelOf(event.target as Element), isAnswered: false };
  };
  for (const type of ["mousedown", "click", "contextmenu"] as const) addEventListener(type, guard, { capture: true });
  addEventListener("keydown", () => (last = undefined), { capture: true });
}
