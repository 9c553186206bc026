// A game on the screen: sends keys and clicks to the engine, keeps what comes of them, and has it drawn.
import { questionHasChanged, swallow } from "../clicks";
import { complain, download, element } from "../dom";
import type { Request, Square, Table } from "../engine";
import { code, isForControl, keyOf, named } from "../keys";
import type { Visit } from "../page";
import { showCommands } from "./commands";
import { isDialogOpen, openDialog } from "./dialog";
import { endingSheet } from "./ending";
import { showGameMenu, showMessages } from "./game-menu";
import { showHelp } from "./help";
import type { Keeper } from "./keeper";
import type { KeptOptions } from "./kept-options";
import { GameLayout } from "./layout";
import { showOptions } from "./options";
import { fittedTable } from "./pages";
import { listenToMap } from "./pointer";
import { logOf } from "./records";
import { type Ending, type Screen, isSameQuestion, pressing, takeStep } from "./screen";
import { describe, showSquare } from "./square";
import { keptCards } from "./storage";

/** In milliseconds without an input. */
const pause = 400;
const longestLog = 60;

export interface Setting {
  options: KeptOptions;
  /** A game without one, such as a scene, is not saved. */
  keeper?: Keeper;
  /** The messages of earlier sittings. */
  earlier?: string[];
  /** What to show over the map, if anything. */
  adviceOn?(screen: Screen): string;
  /** Is shown each screen that has been drawn. It takes the place of the ending. */
  watch?(screen: Screen): void;
}

export class GameView {
  private readonly layout: GameLayout;
  /** The engine's last. It is drawn only once it is on the disk, so that a crash loses nothing that was seen. */
  private latest: Screen;
  private unkeptSettings: string[] = [];
  private isKeeping = false;
  private hasEnded = false;
  /** For the next picture of something that moves, or else for the save at a pause. */
  private timer = 0;

  constructor(
    private readonly visit: Visit,
    private screen: Screen,
    private readonly setting: Setting,
  ) {
    this.latest = screen;
    this.layout = new GameLayout(
      {
        send: this.send,
        order: this.order,
        chooseItem: (letter) =>
          this.screen.prompt?.kind === "item" ? this.send(pressing(code(letter))) : this.order({ do: "item", letter }),
        showSquare: (square, at) => this.inquire(square, at),
        showMenu: () => this.open("save"),
        showMessages: () => getSelection()?.type === "Range" || this.open("history"),
      },
      visit.signal,
    );
    visit.root.replaceChildren(this.layout.root);
    this.listen();
    questionHasChanged();
    this.layout.stage.focus();
    this.catchUp();
  }

  private readonly send = (request: Request) => {
    try {
      const step = takeStep(this.visit.engine, request);
      const { screen } = step;
      this.setting.keeper?.add(step);
      this.unkeptSettings.push(...screen.settings);
      if (!isSameQuestion(this.latest, screen)) questionHasChanged();
      this.latest = screen;
      this.layout.sheet.keepTextOf(screen);
      this.open(screen.opens);
      if (screen.tables) openDialog("The odds", screen.tables.map(fittedTable), { className: "wide" });
      if (screen.scene) download(new TextEncoder().encode(screen.scene.text), screen.scene.name);
      this.catchUp();
    } catch (error) {
      complain(error);
    }
  };

  /** What is only being looked at gives way to a command. */
  private readonly order = (request: Request) => {
    if (this.latest.prompt?.isBinding === false) this.send(pressing(named.Escape));
    this.send(request);
  };

  /** By the name of the engine's action. */
  private open(action: string) {
    const { engine } = this.visit;
    const { options, keeper, earlier = [] } = this.setting;
    switch (action) {
      case "help":
        return showHelp(engine, this.order);
      case "list_commands":
        return showCommands(engine, this.order);
      case "options":
      case "all_options":
        return showOptions(engine, options, this.latest.rules, () => this.send({ do: "configure", options }));
      case "history":
        return showMessages([...earlier, ...engine.ask<{ history: string[] }>({ do: "history" }).history]);
      case "save":
        return showGameMenu(engine, this.order, keeper?.card.id);
    }
  }

  private listen() {
    const { signal } = this.visit;
    const { root, map } = this.layout;
    addEventListener("keydown", (event) => this.press(event), { signal });
    // A click must not leave Space and Enter with a button.
    root.addEventListener(
      "mousedown",
      (event) => (event.target as Element).closest("button") && event.preventDefault(),
    );
    // Nor may it answer a question that is not yet drawn.
    const holdBack = (event: Event) => isSameQuestion(this.screen, this.latest) || swallow(event);
    for (const type of ["click", "contextmenu"]) root.addEventListener(type, holdBack, { capture: true });
    signal.addEventListener("abort", () => this.leave());
    listenToMap(map, {
      choose: (square) => this.point(square),
      inquire: (square, { clientX, clientY }) => this.inquire(square, { x: clientX, y: clientY }),
      hover: (square) => this.hover(square),
    });
  }

  private press(event: KeyboardEvent) {
    const key = keyOf(event);
    if (key === undefined || isDialogOpen() || this.hasEnded || this.isForThePage(event)) return;
    event.preventDefault();
    if (!isSameQuestion(this.screen, this.latest) || !this.layout.sheet.move(event)) this.send(pressing(key));
  }

  private isForThePage(event: KeyboardEvent): boolean {
    const { prompt } = this.latest;
    const target = event.target as HTMLElement;
    // Tab completes what is being typed, and otherwise moves the focus.
    if (event.key === "Tab") return !prompt?.typed || prompt.kind !== "text" || event.shiftKey;
    if (target.matches(".typing input")) return this.layout.sheet.isEditedBy(event, this.latest);
    if (event.key === "Enter" && target.role === "checkbox") return false;
    return isForControl(event);
  }

  private point([x, y]: Square) {
    const { more, prompt } = this.screen;
    if (more) this.send(pressing(code(" ")));
    else if (!prompt || prompt.kind === "direction" || prompt.kind === "place") this.send({ do: "point", x, y });
    else if (!prompt.isBinding) this.send(pressing(named.Escape));
  }

  /** Only while the engine's map is the one that is shown. */
  private isCurrent([x, y]: Square): boolean {
    const { map, more, delay } = this.screen;
    const isKnown = x > 0 && x < 80 && (map.symbols[y * 80 + x] ?? " ") !== " ";
    return isKnown && this.screen === this.latest && !more && !delay;
  }

  private inquire(square: Square, at: { x: number; y: number }) {
    if (this.isCurrent(square)) showSquare(describe(this.visit.engine, square), at, this.send);
  }

  private hover(square: Square | null) {
    if (!square || !this.isCurrent(square)) return this.layout.tip.replaceChildren();
    const { name, facts } = describe(this.visit.engine, square);
    this.layout.tip.replaceChildren(name, element("small", {}, facts));
  }

  /** Keeps and then draws. All the inputs that come during one write share the next. */
  private async catchUp(atPause = false) {
    clearTimeout(this.timer);
    if (this.isKeeping) return;
    const { stage } = this.layout;
    this.isKeeping = true;
    stage.ariaBusy = "true";
    do {
      const screen = this.latest;
      await this.keep(screen, atPause && screen === this.screen);
      if (this.visit.signal.aborted) return;
      this.screen = screen;
      this.draw();
      if (screen.ending && !this.setting.watch) await this.showEnding(screen.ending);
    } while (this.screen !== this.latest && !this.visit.signal.aborted);
    this.isKeeping = false;
    if (this.screen.delay) return this.awaitNextPicture();
    stage.ariaBusy = "false";
    if (this.setting.keeper?.isBehind) this.timer = setTimeout(() => this.catchUp(true), pause);
  }

  private awaitNextPicture() {
    if (matchMedia("(prefers-reduced-motion: reduce)").matches) this.send({ do: "skip" });
    else this.timer = setTimeout(() => this.send({ do: "tick" }), this.screen.delay);
  }

  /** If it fails the player is told, and the game goes on. */
  private async keep(screen: Screen, atPause: boolean) {
    const settings = [...this.unkeptSettings];
    const log = [...this.logOf(screen), ...(screen.line ? [screen.line] : [])];
    try {
      await this.setting.keeper?.keep(screen, log, atPause);
      if (settings.length) await this.setting.options.add(settings);
      this.unkeptSettings.splice(0, settings.length);
      complain("");
    } catch (error) {
      complain(`${(error as Error).message}  The game is not saved: download the save from the menu to keep it.`);
    }
  }

  /** The engine is about to be given other work. */
  private leave() {
    clearTimeout(this.timer);
    if (this.setting.keeper?.isBehind || this.isKeeping) this.keep(this.latest, true);
  }

  private draw() {
    const { screen, layout, setting } = this;
    layout.draw(screen, this.logOf(screen));
    layout.tip.replaceChildren();
    const advice = setting.adviceOn?.(screen) ?? "";
    if (layout.advice.textContent !== advice) layout.advice.textContent = advice;
    setting.watch?.(screen);
  }

  private logOf({ history }: Screen): string[] {
    return [...(this.setting.earlier ?? []), ...history].slice(-longestLog);
  }

  private async showEnding(ending: Ending) {
    if (this.hasEnded) return;
    this.hasEnded = true;
    const { keeper } = this.setting;
    const log = keeper?.card.logLine ? logOf(await keptCards().catch(() => [])) : "";
    if (this.visit.signal.aborted) return;
    const sheet = endingSheet(
      ending,
      keeper?.card,
      log ? this.visit.engine.ask<Table>({ do: "rank", log }) : undefined,
    );
    this.layout.root.append(sheet);
    sheet.querySelector<HTMLElement>(".body")!.focus();
    await keeper?.finish().catch(complain);
  }
}
