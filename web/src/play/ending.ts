// The last screen of a game.
import { element, note } from "../dom";
import type { Table } from "../engine";
import { pageOf } from "./pages";
import { recordButtons, scoreTable } from "./records";
import type { Ending } from "./screen";
import type { Card } from "./storage";

/** A game that is not kept has no card and no scores. */
export function endingSheet({ summary, died, score, pages }: Ending, card?: Card, scores?: Table): HTMLElement {
  const [fate, ...figures] = summary.split("\n");
  const stone = element(
    "div",
    { className: died ? "stone" : "stone wreath" },
    element("h2", {}, died ? "Rest in peace" : "The end"),
    element("p", {}, fate),
    element("b", {}, `${score.toLocaleString("en")} ${score === 1 ? "point" : "points"}`),
  );
  const body = element(
    "div",
    { className: "body", tabIndex: 0 },
    stone,
    ...figures.map(note),
    ...pages.map(({ title, lines }) =>
      element("details", {}, element("summary", {}, title), ...pageOf(lines.map((text) => ({ text })))),
    ),
    ...(scores?.rows.length ? [scoreTable(scores)] : []),
    element("div", { className: "tiles" }, ...(card ? recordButtons(card) : [])),
  );
  const foot = element(
    "div",
    { className: "foot" },
    element("a", { href: "#play?lobby", className: "main" }, "Play again"),
  );
  return element("div", { className: "sheet ending", role: "dialog", ariaLabel: "The end of the game" }, body, foot);
}
