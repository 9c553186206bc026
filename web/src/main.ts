import "@fontsource/dejavu-mono/latin-400.css";
import "./style.css";
import "./play/lobby.css";
import "./play/game.css";
import "./play/sheets.css";
import { guardClicks, questionHasChanged } from "./clicks";
import { attempt } from "./dom";
import { type Choices, Engine } from "./engine";
import { showOdds } from "./odds/page";
import type { Page } from "./page";
import { showPlay } from "./play/games";
import { showIdentify, showSpoilers } from "./reference";
import { showReplay } from "./replay";
import { stayUpToDate } from "./updates";

const pages = new Map<string, Page>([
  ["play", showPlay],
  ["odds", showOdds],
  ["identify", showIdentify],
  ["spoilers", showSpoilers],
  ["replay", showReplay],
]);
const loading = Promise.all([Engine.load(), document.fonts.load('16px "DejaVu Mono"').catch(() => [])]);
let visit = new AbortController();

async function route() {
  visit.abort();
  questionHasChanged();
  visit = new AbortController();
  const { signal } = visit;
  const [engine] = await loading;
  if (signal.aborted) return;

  const [asked, ...query] = location.hash.slice(1).split("?");
  const name = asked || "play";
  for (const link of document.querySelectorAll<HTMLAnchorElement>("nav a"))
    link.ariaCurrent = link.hash === `#${name}` ? "page" : null;
  const root = document.querySelector("main")!;
  root.replaceChildren();
  root.className = pages.has(name) ? name : "";
  const page = pages.get(name);
  if (!page) throw new Error(`There is no page "${name.slice(0, 40)}".`);
  await page({
    root,
    engine,
    choices: engine.ask<Choices>({ do: "choices" }),
    link: new URLSearchParams(query.join("?")),
    signal,
  });
}

addEventListener("hashchange", () => attempt(route));
guardClicks();
stayUpToDate();
attempt(route);
