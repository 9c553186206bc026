// A game on the screen: sends keys and clicks to the engine, keeps what comes of them, and draws it.
import { questionHasChanged, swallow } from "./clicks";
import { button, complain, download, element } from "./dom";
import type { Request, Screen } from "./engine";
import type { Keeper } from "./keeper";
import { code, isForControl, keyOf, named } from "./keys";
import { MapView } from "./map";
import type { Visit } from "./page";
import { choices, directionPad, keyboardField, menu, messageLine, sidebar, statusPanel } from "./panels";
import { keepSettings } from "./storage";

/** In milliseconds without an input. */
const pause = 400;
const longestLog = 40;

/** Whether a click means the same on both. Each prompt and --More-- is a question of its own, whatever its words. */
function isSameQuestion(one: Screen, other: Screen): boolean {
  const questionOf = ({ idle, display: { cursor, footer, rows } }: Screen) =>
    idle ? "command" : cursor ? "place" : footer && `${footer} ${rows.map(({ key }) => key)}`;
  return one === other || (questionOf(one) !== "" && questionOf(one) === questionOf(other));
}

export class GameView {
  private readonly map: MapView;
  private readonly message = element("p", { className: "message", role: "status" });
  private readonly menu = element("div", { className: "menu", role: "group", ariaLabel: "Menu" });
  private readonly tip = element("p", { className: "tip" });
  private readonly status = element("div", { className: "status" });
  private readonly choices = element("div", { className: "choices" });
  private readonly side = element("div");
  private readonly log = element("ol", { className: "log", ariaLabel: "Earlier messages", tabIndex: 0 });
  private readonly stage = element("div", {
    className: "stage",
    tabIndex: 0,
    role: "application",
    ariaLabel: "The game.  Press ? for its keys.",
  });
  private readonly drawn = new Map<HTMLElement, string>();
  /** The engine's last. It is drawn only once it is on the disk, so that a crash loses nothing that was seen. */
  private latest: Screen;
  private unkeptSettings: string[] = [];
  private isKeeping = false;
  /** For the next picture of something that moves, or else for the save at a pause. */
  private timer = 0;

  /** A game without a keeper, such as a scene, is not saved. */
  constructor(
    private readonly visit: Visit,
    private screen: Screen,
    private readonly keeper?: Keeper,
    private readonly earlierLog: string[] = [],
  ) {
    this.latest = screen;
    this.map = new MapView(visit.signal);
    this.stage.append(this.map.canvas, this.menu, this.tip);
    const controls = element(
      "div",
      { className: "controls" },
      directionPad(this.send),
      this.choices,
      keyboardField(this.send),
    );
    const files = element(
      "p",
      { className: "files" },
      button("Download the save", () => download(visit.engine.save(), "naiad.save")),
      element("a", { href: "#play?lobby" }, "Another game"),
    );
    const aside = element("aside", { ariaLabel: "Pack and monsters" }, this.side, files);
    visit.root.replaceChildren(
      element("div", { className: "game" }, this.message, this.stage, this.status, controls, this.log, aside),
    );
    this.listen();
    questionHasChanged();
    this.stage.focus();
    this.catchUp();
  }

  private readonly send = (request: Request) => {
    try {
      const screen = this.visit.engine.ask<Screen>(request);
      this.keeper?.add(this.visit.engine.bytes);
      this.unkeptSettings.push(...screen.settings);
      if (!isSameQuestion(this.latest, screen)) questionHasChanged();
      this.latest = screen;
      // The input that led to a picture is on the disk already.
      if (request.do === "tick" && screen.delay && this.visit.engine.bytes.length === 0) {
        this.screen = screen;
        this.draw();
        this.awaitNextPicture();
      } else this.catchUp();
    } catch (error) {
      complain(error);
    }
  };

  private listen() {
    const { signal } = this.visit;
    const press = (event: KeyboardEvent) => {
      const key = isForControl(event) ? undefined : keyOf(event);
      // Tab completes what is being typed, and otherwise moves the focus.
      if (key === undefined || (key === named.Tab && (!this.latest.display.line || event.shiftKey))) return;
      event.preventDefault();
      this.send({ do: "key", key });
    };
    addEventListener("keydown", press, { signal });
    // A click must not leave Space and Enter with a button.
    const keepFocus = (event: MouseEvent) => (event.target as HTMLElement).closest("button") && event.preventDefault();
    this.visit.root.addEventListener("mousedown", keepFocus, { signal });
    // Nor may it answer a question that is not yet drawn.
    const holdBack = (event: Event) => isSameQuestion(this.screen, this.latest) || swallow(event);
    for (const type of ["click", "contextmenu"])
      this.visit.root.addEventListener(type, holdBack, { signal, capture: true });
    signal.addEventListener("abort", () => this.leave());

    const point = (event: MouseEvent) => {
      event.preventDefault();
      const [x, y] = this.map.squareAt(event);
      this.send(
        this.screen.more
          ? { do: "key", key: code(" ") }
          : { do: "point", x, y, secondary: event.type === "contextmenu" },
      );
    };
    this.map.canvas.onclick = this.map.canvas.oncontextmenu = point;
    this.map.canvas.onpointermove = (event) => this.look(event);
    this.map.canvas.onpointerleave = () => this.tip.replaceChildren();
  }

  private look(event: PointerEvent) {
    const [x, y] = this.map.squareAt(event);
    const known = x > 0 && x < 80 && (this.screen.map.symbols[y * 80 + x] ?? " ") !== " ";
    if (!known || this.screen !== this.latest || this.screen.more || this.screen.delay)
      return this.tip.replaceChildren();
    const { name, facts } = this.visit.engine.ask<{ name: string; facts: string }>({ do: "describe", x, y });
    this.tip.replaceChildren(name, element("small", {}, facts));
  }

  /** Keeps and then draws. All the inputs that come during one write share the next. */
  private async catchUp(atPause = false) {
    clearTimeout(this.timer);
    if (this.isKeeping) return;
    this.isKeeping = true;
    this.stage.ariaBusy = "true";
    do {
      const screen = this.latest;
      await this.keep(screen, atPause && screen === this.screen);
      if (this.visit.signal.aborted) return;
      this.screen = screen;
      this.draw();
      if (screen.ending) await this.keeper?.finish().catch(complain);
    } while (this.screen !== this.latest && !this.visit.signal.aborted);
    this.isKeeping = false;
    if (this.screen.delay) return this.awaitNextPicture();
    this.stage.ariaBusy = "false";
    if (this.keeper?.isBehind) this.timer = setTimeout(() => this.catchUp(true), pause);
  }

  private awaitNextPicture() {
    if (matchMedia("(prefers-reduced-motion: reduce)").matches) this.send({ do: "skip" });
    else this.timer = setTimeout(() => this.send({ do: "tick" }), this.screen.delay);
  }

  /** If it fails the player is told, and the game goes on. */
  private async keep(screen: Screen, atPause: boolean) {
    const settings = [...this.unkeptSettings];
    try {
      await this.keeper?.keep(screen, this.logOf(screen), atPause);
      if (settings.length) await keepSettings(settings);
      this.unkeptSettings.splice(0, settings.length);
      complain("");
    } catch (error) {
      complain(`${(error as Error).message}  The game is not saved: download the save to keep it.`);
    }
  }

  /** The engine is about to be given other work. */
  private leave() {
    clearTimeout(this.timer);
    if (this.keeper?.isBehind || this.isKeeping) this.keep(this.latest, true);
  }

  private draw() {
    const { screen } = this;
    const choose = (letter: string) =>
      this.send(screen.idle ? { do: "item", letter } : { do: "key", key: code(letter) });
    this.message.replaceChildren(...messageLine(screen), ...(screen.more ? [element("mark", {}, "--More--")] : []));
    this.status.replaceChildren(...statusPanel(screen.status));
    this.fill(this.side, [screen.pack, screen.monsters, screen.idle], () => sidebar(screen, choose));
    this.fill(this.choices, [screen.deeds, screen.idle, screen.more, screen.display], () => choices(screen, this.send));
    this.fill(this.log, screen.history, () =>
      this.logOf(screen)
        .filter((text, index, all) => text !== all[index - 1])
        .toReversed()
        .map((text) => element("li", {}, text)),
    );
    this.fill(this.menu, [screen.display, screen.ending], () => this.menuContents());
    this.menu.querySelector(".current")?.scrollIntoView({ block: "nearest" });
    this.map.draw(screen.map, screen.hero, screen.display.cursor);
  }

  private logOf({ history }: Screen) {
    return [...this.earlierLog, ...history].slice(-longestLog);
  }

  private menuContents(): Node[] {
    const { display, ending } = this.screen;
    if (ending)
      return [element("p", { className: "ending" }, ending), element("a", { href: "#play?lobby" }, "Play again")];
    return display.footer ? menu(display, this.send) : [];
  }

  /** Only if it has changed, so that a button keeps the focus. */
  private fill(panel: HTMLElement, source: unknown, contents: () => Node[]) {
    const text = JSON.stringify(source);
    if (this.drawn.get(panel) !== text) panel.replaceChildren(...contents());
    this.drawn.set(panel, text);
  }
}
