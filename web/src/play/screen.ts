// What the engine replies about a game. apps/web/page_game.cpp makes it.
import type { Engine, Request, Square, Status, Table, View } from "../engine";

export type Send = (request: Request) => void;

export interface Deed {
  text: string;
  request: Request;
  tile?: string;
}

/** The number of a colour that the player's options give to a line. */
export type Ink = number | null;

export interface Row {
  text: string;
  heading?: boolean;
  current?: boolean;
  /** That picks it, though no keyboard need have it. */
  key?: number;
  letter?: string;
  tile?: string;
  count?: number;
  /** How many of the `count` are marked. */
  amount?: number;
  ink?: Ink;
}

export interface Prompt {
  kind: "key" | "item" | "direction" | "place" | "text" | "menu" | "finder" | "page" | "other";
  title: string;
  hint: string;
  keys: string;
  preferred: string;
  /** Null unless the keys go into a line of text. */
  typed: string | null;
  completion: string;
  offers: string[];
  count: number;
  /** Whether several rows can be picked. */
  marks: boolean;
  /** Whether the game waits for the answer, so that something may be lost by closing it. */
  isBinding: boolean;
  cursor: Square | null;
  rows: Row[];
}

export interface Ending {
  summary: string;
  died: boolean;
  score: number;
  pages: { title: string; lines: string[] }[];
}

export interface Lesson {
  heading: string;
  paragraphs: string[];
  task: string;
  keyTask: string;
  isLast: boolean;
  isDone: boolean;
}

export interface Screen extends View {
  status: Status & { xp: number; score: number; role: string };
  pack: (View["pack"][number] & { heading: string; inUse: boolean; ink: Ink })[];
  monsters: (View["monsters"][number] & { at: Square; attitude: string })[];
  gauges: {
    health: "green" | "yellow" | "orange";
    troubles: { text: string; grave: boolean }[];
    showsTurn: boolean;
    showsExperience: boolean;
    showsScore: boolean;
  };
  rules: string;
  more: boolean;
  idle: boolean;
  over: boolean;
  prompt: Prompt | null;
  /** The last messages before those in `line`. */
  history: string[];
  deeds: Deed[];
  ending: Ending | null;
  lesson: Lesson | null;

  // These are told once.
  opens: string;
  tables: Table[] | null;
  scene: { name: string; text: string } | null;
  settings: string[];
  bonesMet: string[];
}

/** A screen, with what the journal and the replay have gained on the way to it. */
export interface Step {
  screen: Screen;
  entries: Uint8Array;
  film: Uint8Array;
}

export function takeStep(engine: Engine, request: Request, bytes?: Uint8Array): Step {
  const screen = engine.ask<Screen & { journalSize: number }>(request, bytes);
  const { journalSize } = screen;
  return { screen, entries: engine.bytes.slice(0, journalSize), film: engine.bytes.slice(journalSize) };
}

export const pressing = (...keys: number[]): Request => ({ do: "keys", keys });
export const ordering = (command: string): Request => ({ do: "order", command });

/** Whether a click means the same on both. Each yes or no and --More-- is a question of its own, whatever its words. */
export function isSameQuestion(one: Screen, other: Screen): boolean {
  const questionOf = ({ idle, prompt }: Screen) => {
    if (idle) return "command";
    if (!prompt || ["key", "direction", "other"].includes(prompt.kind)) return "";
    return prompt.kind === "place" ? "place" : JSON.stringify([prompt.title, prompt.rows.map(({ text }) => text)]);
  };
  return one === other || (questionOf(one) !== "" && questionOf(one) === questionOf(other));
}

export const isTouch = (): boolean => matchMedia("(pointer: coarse)").matches;
