import type { Choices, Engine } from "./engine";

export interface Visit {
  root: HTMLElement;
  engine: Engine;
  choices: Choices;
  link: URLSearchParams;
  /** Fires when the visitor goes to another page. */
  signal: AbortSignal;
}

export type Page = (visit: Visit) => void | Promise<void>;
