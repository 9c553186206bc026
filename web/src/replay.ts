// Shows a replay file.
import { attempt, button, element, filePicker, note } from "./dom";
import type { ReplayFrame } from "./engine";
import { code, isForControl, keyOf, named } from "./keys";
import { MapView } from "./map";
import type { Visit } from "./page";
import { sidebar, statusPanel } from "./panels";

/** Shows a replay in place of whatever the page holds. Throws if the bytes are none. */
export function watchReplay({ root, engine, signal }: Visit, bytes: Uint8Array) {
  const first = engine.ask<ReplayFrame>({ do: "watch", open: true }, bytes);
  const map = new MapView(signal);
  const message = element("p", { className: "message" });
  const status = element("div", { className: "status" });
  const side = element("aside");
  const state = element("output");
  const slider = element("input", { type: "range", ariaLabel: "Position" });
  let timer = 0;

  function draw(frame: ReplayFrame) {
    message.textContent = frame.line;
    state.textContent = frame.state;
    slider.max = String(frame.length);
    slider.valueAsNumber = frame.position;
    status.replaceChildren(...statusPanel(frame.status));
    side.replaceChildren(...sidebar(frame, () => {}));
    map.draw(frame.map, frame.hero);
    clearTimeout(timer);
    if (frame.delay) timer = setTimeout(() => signal.aborted || send({ tick: true }), frame.delay);
  }
  const send = (request: object) => attempt(() => draw(engine.ask<ReplayFrame>({ do: "watch", ...request })));
  const press = (event: KeyboardEvent) => {
    const key = isForControl(event) ? undefined : keyOf(event);
    if (key === undefined || key === named.Tab) return;
    event.preventDefault();
    send({ key });
  };

  const keys = { "Pause or play": " ", Back: ",", Step: ".", Slower: "-", Faster: "+" };
  const buttons = Object.entries(keys).map(([label, key]) => button(label, () => send({ key: code(key) })));
  slider.onchange = () => send({ position: slider.valueAsNumber });
  addEventListener("keydown", press, { signal });
  const controls = element(
    "div",
    { className: "controls" },
    element("div", { className: "choices" }, ...buttons, slider, state),
  );
  root.replaceChildren(
    element(
      "div",
      { className: "game" },
      message,
      element("div", { className: "stage" }, map.canvas),
      status,
      controls,
      side,
    ),
  );
  draw(first);
}

export function showReplay(visit: Visit) {
  visit.root.append(
    element(
      "section",
      { className: "card lobby" },
      element("h1", {}, "Watch a game again"),
      note("Every game in the terminal leaves a replay in ~/.local/share/naiad/replays."),
      filePicker("Replay file", (bytes) => watchReplay(visit, bytes)),
    ),
  );
}
