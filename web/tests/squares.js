// Finds a square of the map on the page.

/** Its middle, as a `position` within the canvas. A scene's hero starts at 40, 10. */
export async function positionOf(page, x, y) {
  const frame = await page.locator("canvas.map[data-frame]").getAttribute("data-frame");
  const [left, top, width, height] = frame.split(" ").map(Number);
  return { x: left + (x + 0.5) * width, y: top + (y + 0.5) * height };
}
