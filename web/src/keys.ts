// From the browser's keys to those of src/player/keys/key.hpp.

const up = 0x110000;
const meta = 1 << 24;
const shift = 1 << 25;

/** In the order of the compass, from north. */
export const arrows = ["ArrowUp", "PageUp", "ArrowRight", "PageDown", "ArrowDown", "End", "ArrowLeft", "Home"];
export const named: Record<string, number> = {
  ...Object.fromEntries([...arrows, "Clear", "Delete"].map((name, index) => [name, up + index])),
  Tab: 9,
  Enter: 13,
  Escape: 27,
  Backspace: 127,
};

export const code = (character: string) => character.codePointAt(0)!;

/** Nothing for a key that is the browser's own. */
export function keyOf(event: KeyboardEvent): number | undefined {
  const typed = event.getModifierState("AltGraph") || !(event.ctrlKey || event.altKey);
  if (event.metaKey || event.isComposing) return undefined;
  if (event.key in named) return named[event.key] + (event.shiftKey && named[event.key] >= up ? shift : 0);
  if (event.altKey && /^Key[A-Z]$/.test(event.code) && code(event.key) > 127 && !typed)
    return meta + code(event.code[3].toLowerCase());
  if ([...event.key].length !== 1) return undefined;
  if (typed) return code(event.key);
  if (event.altKey) return meta + code(event.key);
  // Copying, pasting, reloading and zooming stay what they are.
  return /^[a-z]$/.test(event.key) && !"cvr".includes(event.key) ? code(event.key) & 31 : undefined;
}

/** Whether the key belongs to the control that has the focus. */
export function isForControl(event: KeyboardEvent): boolean {
  const target = event.target as HTMLElement;
  return target.matches("input, select") || (target.matches("button, a") && ["Enter", " ", "Tab"].includes(event.key));
}
