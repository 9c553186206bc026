// NetHack's keys for turning pages, in a list that scrolls.

/** In pixels, so that no row is skipped, and the eye finds its place. */
const overlap = 48;

const pagesByKey: Record<string, number> = {
  PageDown: 1,
  ">": 1,
  " ": 1,
  ArrowRight: 1,
  PageUp: -1,
  "<": -1,
  ArrowLeft: -1,
  End: 1e4,
  "|": 1e4,
  Home: -1e4,
  "^": -1e4,
  ArrowDown: 0.15,
  ArrowUp: -0.15,
};

/** Returns whether the key is one that scrolls. Space is, except at the end. */
export function scrollByKey(list: HTMLElement, key: string): boolean {
  const isAtEnd = list.scrollTop + list.clientHeight >= list.scrollHeight - 2;
  if (!Object.hasOwn(pagesByKey, key) || (key === " " && isAtEnd)) return false;
  list.scrollTop += pagesByKey[key] * Math.max(list.clientHeight - overlap, list.clientHeight / 2);
  return true;
}
