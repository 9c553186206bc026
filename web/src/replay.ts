// Shows a replay.
import "./replay.css";
import { attempt, button, element, filePicker, note } from "./dom";
import { tilePicture } from "./drawing/tiles";
import type { ReplayFrame, Status } from "./engine";
import { code, isForControl, keyOf, named } from "./keys";
import { MapView } from "./map";
import type { Visit } from "./page";

function figuresOf({ name, title, place, hp, max_hp, pw, max_pw, ac, level, gold, turn, conditions }: Status) {
  const figures = { HP: `${hp}/${max_hp}`, Pw: `${pw}/${max_pw}`, AC: ac, Level: level, Gold: gold, Turn: turn };
  return [
    element("b", {}, `${name} the ${title}`),
    element("span", {}, place),
    ...Object.entries(figures).map(([label, value]) => element("span", {}, element("small", {}, label), ` ${value}`)),
    ...conditions.map((condition) => element("mark", {}, condition)),
  ];
}

function listsOf({ pack, monsters }: ReplayFrame) {
  const list = (title: string, lines: (Node | string)[][]) =>
    lines.length
      ? [element("h2", {}, title), element("ul", {}, ...lines.map((line) => element("li", {}, ...line)))]
      : [];
  return [
    ...list(
      "In view",
      monsters.map(({ tile, name }) => [tilePicture(tile), name]),
    ),
    ...list(
      "Pack",
      pack.map(({ letter, text }) => [element("kbd", {}, letter), text]),
    ),
  ];
}

class Viewer {
  readonly root: HTMLElement;
  private readonly map: MapView;
  private readonly line = element("p", { className: "line" });
  private readonly warning = element("p", { className: "warning", role: "status", hidden: true });
  private readonly figures = element("div", { className: "gauges" });
  private readonly lists = element("div");
  private readonly state = element("output");
  private readonly slider = element("input", { type: "range", ariaLabel: "Position" });
  private readonly pause = button("", () => this.pauseOrPlay(), { className: "main" });
  private frame!: ReplayFrame;
  private listed = "";
  private timer = 0;
  /** While the slider is held it belongs to the hand, and the replay waits. */
  private isHeld = false;

  constructor(
    private readonly visit: Visit,
    private readonly signal: AbortSignal,
  ) {
    this.map = new MapView(signal);
    const keys = { Back: ",", Step: ".", Slower: "-", Faster: "+" };
    const buttons = Object.entries(keys).map(([label, key]) => button(label, () => this.send({ key: code(key) })));
    const picker = filePicker("Open another", (bytes) => watchReplay(visit, bytes));
    this.root = element(
      "div",
      { className: "viewer" },
      element("div", { className: "words" }, this.warning, this.line),
      element("div", { className: "screen" }, this.map.canvas),
      this.figures,
      element(
        "div",
        { className: "deck" },
        this.slider,
        this.state,
        element("div", {}, this.pause, ...buttons, picker),
      ),
      element("div", { className: "lists" }, this.lists),
    );
    this.listen();
  }

  private listen() {
    const { slider, signal } = this;
    slider.oninput = () => this.send({ position: slider.valueAsNumber });
    slider.onpointerdown = () => {
      this.isHeld = true;
      clearTimeout(this.timer);
    };
    const release = () => {
      if (!this.isHeld) return;
      this.isHeld = false;
      this.draw(this.frame);
    };
    for (const type of ["pointerup", "pointercancel", "blur"]) addEventListener(type, release, { signal });
    addEventListener("keydown", (event) => this.press(event), { signal });
    signal.addEventListener("abort", () => clearTimeout(this.timer));
  }

  /** The slider keeps the keys that move it, and no others. */
  private press(event: KeyboardEvent) {
    const isOurs =
      event.target === this.slider ? event.key.length === 1 || event.key === "Enter" : !isForControl(event);
    const key = isOurs ? keyOf(event) : undefined;
    if (key === undefined || key === named.Tab) return;
    event.preventDefault();
    this.send({ key });
  }

  private pauseOrPlay() {
    if (this.frame.position === this.frame.length) this.send({ position: 0 });
    else return this.send({ key: code(" ") });
    if (!this.frame.delay) this.send({ key: code(" ") });
  }

  private send(request: object) {
    this.draw(this.visit.engine.ask<ReplayFrame>({ do: "watch", ...request }));
  }

  draw(frame: ReplayFrame) {
    this.frame = frame;
    this.line.textContent = frame.line;
    this.state.textContent = frame.state;
    this.warn(frame);
    this.drawControls(frame);
    this.figures.replaceChildren(...figuresOf(frame.status));
    const listed = JSON.stringify([frame.pack, frame.monsters]);
    if (listed !== this.listed) this.lists.replaceChildren(...listsOf(frame));
    this.listed = listed;
    this.map.draw(frame.map, frame.hero);
    clearTimeout(this.timer);
    if (frame.delay && !this.isHeld)
      this.timer = setTimeout(() => attempt(() => this.send({ tick: true })), frame.delay);
  }

  private warn({ brokeOff }: ReplayFrame) {
    if (!brokeOff || !this.warning.hidden) return;
    this.warning.hidden = false;
    this.warning.textContent = "This replay stops early: the file is cut short or damaged, or the rules have changed.";
  }

  private drawControls({ position, length, delay }: ReplayFrame) {
    const label = position === length ? "Again" : delay ? "Pause" : "Play";
    // A new text under the mouse would undo a click that has begun.
    if (this.pause.textContent !== label) this.pause.textContent = label;
    if (this.isHeld) return;
    this.slider.max = String(length);
    this.slider.valueAsNumber = position;
  }
}

let watching = new AbortController();

/** Shows a replay in place of whatever the page holds. Throws if the bytes are none, and then changes nothing. */
export function watchReplay(visit: Visit, bytes: Uint8Array) {
  const first = visit.engine.ask<ReplayFrame>({ do: "watch", open: true }, bytes);
  watching.abort();
  watching = new AbortController();
  const viewer = new Viewer(visit, AbortSignal.any([visit.signal, watching.signal]));
  visit.root.replaceChildren(viewer.root);
  viewer.draw(first);
}

export function showReplay(visit: Visit) {
  visit.root.append(
    element(
      "section",
      { className: "card opener" },
      element("h1", {}, "Watch a game again"),
      element("p", {}, "Your games in this browser are under ", element("a", { href: "#play?lobby" }, "Play"), "."),
      note("Every game in the terminal leaves a replay in ~/.local/share/naiad/replays."),
      filePicker("Replay file", (bytes) => watchReplay(visit, bytes)),
    ),
  );
}
