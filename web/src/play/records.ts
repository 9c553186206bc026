// What is left of finished games: scores, write-ups and replays.
import { attempt, button, download, element } from "../dom";
import type { Engine, Table } from "../engine";
import { fittedTable } from "./pages";
import { type Card, keptReplay } from "./storage";

/** As the terminal's xlogfile would have it. */
export const logOf = (cards: Card[]): string =>
  cards
    .toReversed()
    .map(({ logLine }) => logLine ?? "")
    .join("");

export const downloadReplay = async (id: string) => download(await keptReplay(id), "naiad.replay");

export function scoreTable(table: Table): HTMLElement {
  const made = fittedTable(table);
  made.classList.add("scores");
  return made;
}

export const highScores = (engine: Engine, cards: Card[]): Table =>
  engine.ask<Table>({ do: "scores", log: logOf(cards) });

export function recordButtons({ id, record }: Card): HTMLElement[] {
  return [
    element("a", { href: `#play?${new URLSearchParams({ watch: id })}`, className: "button" }, "Watch"),
    button("Download the replay", () => attempt(() => downloadReplay(id))),
    button("Download the write-up", () => download(new TextEncoder().encode(record?.dump), "naiad.txt")),
  ];
}
