// A game on the screen: sends keys and clicks to the engine, keeps what comes of them, and draws it.
import { attempt, button, complain, download, element } from "./dom";
import type { Request, Screen } from "./engine";
import { code, isForControl, keyOf, named } from "./keys";
import { MapView } from "./map";
import type { Visit } from "./page";
import { choices, directionPad, keyboardField, menu, messageLine, sidebar, statusPanel } from "./panels";
import { dropGame, keepEntries, keepSave, keepSettings } from "./storage";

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
  private needsSave = true;

  /** A game that is not `kept`, such as a scene, leaves the saved one alone. */
  constructor(
    private readonly visit: Visit,
    private screen: Screen,
    private readonly kept: boolean,
  ) {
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
      button("Download the save", () => download(this.saveBytes(), "naiad.save")),
      element("a", { href: "#play?lobby" }, "Another game"),
    );
    const aside = element("aside", { ariaLabel: "Pack and monsters" }, this.side, files);
    visit.root.replaceChildren(
      element("div", { className: "game" }, this.message, this.stage, this.status, controls, this.log, aside),
    );
    this.listen();
    this.keep(new Uint8Array());
    this.draw();
    this.stage.focus();
  }

  private readonly send = (request: Request) =>
    attempt(() => {
      this.screen = this.visit.engine.ask<Screen>(request);
      this.keep(this.visit.engine.bytes);
      this.draw();
    });

  private listen() {
    const { signal } = this.visit;
    const press = (event: KeyboardEvent) => {
      const key = isForControl(event) ? undefined : keyOf(event);
      // Tab completes what is being typed, and otherwise moves the focus.
      if (key === undefined || (key === named.Tab && (!this.screen.display.line || event.shiftKey))) return;
      event.preventDefault();
      this.send({ do: "key", key });
    };
    addEventListener("keydown", press, { signal });
    // A click must not leave Space and Enter with a button.
    const keepFocus = (event: MouseEvent) => (event.target as HTMLElement).closest("button") && event.preventDefault();
    this.visit.root.addEventListener("mousedown", keepFocus, { signal });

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
    if (!known) return this.tip.replaceChildren();
    const { name, facts } = this.visit.engine.ask<{ name: string; facts: string }>({ do: "describe", x, y });
    this.tip.replaceChildren(name, element("small", {}, facts));
  }

  private saveBytes() {
    this.visit.engine.ask({ do: "save" });
    return this.visit.engine.bytes;
  }

  private keep(entries: Uint8Array) {
    try {
      if (this.screen.settings.length) keepSettings(this.screen.settings);
      if (!this.kept) return;
      if (this.screen.over) return dropGame();
      if (this.needsSave || (entries.length && keepEntries(entries))) keepSave(this.saveBytes());
      this.needsSave = false;
    } catch (error) {
      this.needsSave = true;
      complain(
        `The game is not saved: the browser's storage has failed (${(error as Error).name}).  Download the save to keep it.`,
      );
    }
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
      screen.history
        .filter((text, index, all) => text !== all[index - 1])
        .toReversed()
        .map((text) => element("li", {}, text)),
    );
    this.fill(this.menu, [screen.display, screen.ending], () => this.menuContents());
    this.menu.querySelector(".current")?.scrollIntoView({ block: "nearest" });
    this.map.draw(screen.map, screen.hero, screen.display.cursor);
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
