// How the player likes the map. A browser that forbids its local storage forgets it with the page.

const key = "naiad.map";

export interface Look {
  letters: boolean;
  /** Against the usual size. */
  zoom: number;
}

export function keptLook(): Look {
  try {
    const { letters, zoom } = JSON.parse(localStorage.getItem(key) ?? "{}");
    return { letters: letters === true, zoom: typeof zoom === "number" && zoom > 0 ? zoom : 1 };
  } catch {
    return { letters: false, zoom: 1 };
  }
}

export function keepLook(look: Look) {
  try {
    localStorage.setItem(key, JSON.stringify(look));
  } catch {
    // See above.
  }
}
