// The parts of a game's screen, and how a `Screen` is drawn on them. game.css places them.
import { button, element } from "../dom";
import type { Square } from "../engine";
import { MapView } from "../map";
import { choices, question } from "./choices";
import { directionPad, toolbar } from "./dock";
import { hud, monsterList, packList, troubles } from "./hud";
import { icon } from "./icons";
import { keyed, redraw } from "./redraw";
import { type Screen, type Send, isSameQuestion } from "./screen";
import { Sheet } from "./sheet";

export interface Handlers {
  send: Send;
  /** For a command, which may first have to close what is open. */
  order: Send;
  chooseItem(letter: string): void;
  showSquare(square: Square, at: { x: number; y: number }): void;
  showMenu(): void;
  showMessages(): void;
}

export class GameLayout {
  readonly map: MapView;
  readonly sheet: Sheet;
  readonly root = element("div", { className: "playing" });
  readonly stage = element("div", {
    className: "stage",
    tabIndex: 0,
    role: "application",
    ariaLabel: "The game.  Press ? for its keys.",
  });
  readonly tip = element("p", { className: "tip" });
  readonly advice = element("p", { className: "advice" });
  private readonly status = element("div", { className: "status" });
  private readonly troubles = element("div", { className: "troubles", ariaLive: "polite" });
  private readonly log = element("ol", { className: "log", ariaLabel: "Recent messages" });
  private readonly news = element("p", { className: "news", role: "status" });
  private readonly question = element("p", { className: "question", ariaLive: "polite" });
  private readonly choices = element("div", { className: "buttons", role: "group", ariaLabel: "Choices" });
  private readonly monsters = element("div", { className: "monsters" });
  private readonly pack = element("div", { className: "pack" });
  private readonly sources = new Map<HTMLElement, string>();
  private drawn?: Screen;
  /** What had the focus before the sheet did. */
  private opener: HTMLElement = this.stage;

  constructor(
    private readonly handlers: Handlers,
    signal: AbortSignal,
  ) {
    const { send, order } = handlers;
    this.map = new MapView(signal);
    this.sheet = new Sheet(send);
    this.stage.append(this.map.canvas, this.advice, this.tip);
    const menu = button(icon("menu"), handlers.showMenu, { className: "open-menu", ariaLabel: "Menu" });
    const earlier = button(icon("earlier"), () => {}, { className: "earlier", ariaLabel: "Earlier messages" });
    const messages = element("div", { onclick: handlers.showMessages }, this.log, this.news, earlier);
    const heading = (text: string) => element("h2", {}, text);
    this.root.append(
      this.stage,
      this.sheet.root,
      element("div", { className: "offered" }, element("div", {}, this.question, this.choices)),
      toolbar(order, send),
      directionPad(send),
      element("div", { className: "messages" }, messages),
      element("section", { className: "hud", ariaLabel: "The hero" }, this.status, this.troubles, menu),
      element(
        "aside",
        { ariaLabel: "Pack and monsters" },
        heading("In view"),
        this.monsters,
        heading("Pack"),
        this.pack,
      ),
    );
  }

  /** `log` is what has been said before the screen's own line. */
  draw(screen: Screen, log: string[]) {
    const { send, chooseItem, showSquare } = this.handlers;
    const hadFocus = this.root.contains(document.activeElement);
    if (hadFocus && !this.sheet.root.contains(document.activeElement))
      this.opener = document.activeElement as HTMLElement;
    this.root.dataset.asks = screen.prompt?.kind ?? (screen.idle ? "" : "more");
    this.fill(this.status, [screen.status, screen.gauges], () => hud(screen));
    this.fill(this.troubles, screen.gauges.troubles, () => troubles(screen));
    this.fill(this.log, log, () => log.toReversed().map((text) => keyed(text, element("li", {}, text))));
    this.fill(this.pack, screen.pack, () => packList(screen, chooseItem));
    this.fill(this.monsters, screen.monsters, () =>
      monsterList(screen, (square, beside) => showSquare(square, beside.getBoundingClientRect())),
    );
    // Anew in each turn, so that a screen reader tells the same blow again.
    redraw(this.news, screen.line ? [keyed(screen.status.turn, element("span", {}, screen.line))] : []);
    redraw(this.question, question(screen));
    redraw(this.choices, choices(screen, send));
    this.sheet.draw(screen, !this.drawn || !isSameQuestion(this.drawn, screen));
    this.map.draw(screen.map, screen.hero, screen.prompt?.cursor ?? null);
    this.drawn = screen;
    if (hadFocus) this.catchFocus();
  }

  /** If what had it is gone. */
  private catchFocus() {
    const focused = document.activeElement!;
    if (this.root.contains(focused) && !focused.closest("[hidden]")) return;
    const outside = this.opener.isConnected ? this.opener : this.stage;
    (this.sheet.root.hidden ? outside : this.sheet.root).focus({ preventScroll: true });
  }

  private fill(panel: HTMLElement, source: unknown, contents: () => Node[]) {
    const text = JSON.stringify(source);
    if (this.sources.get(panel) !== text) redraw(panel, contents());
    this.sources.set(panel, text);
  }
}
