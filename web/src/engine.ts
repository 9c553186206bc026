// The C++ engine. apps/web/page_engine.cpp answers these requests.
import load, { type Module } from "./generated/engine.js";
import { textTools } from "./text-tools";

export type Square = [x: number, y: number];

/** A character for each of the 80x21 squares in each text. */
export interface Chart {
  symbols: string;
  colours: string;
  textures: string;
  marks: string;
  /** Each character counts from "0" into `groundNames`. */
  grounds: string;
  groundNames: string[];
  branch: string;
  /** What is on the ground, from the bottom up. A tile without a name stands for the square's symbol. */
  things: [square: number, tiles: string[]][];
}

export interface Status {
  name: string;
  title: string;
  place: string;
  alignment: string;
  turn: number;
  gold: number;
  hp: number;
  max_hp: number;
  pw: number;
  max_pw: number;
  ac: number;
  level: number;
  str: string;
  dex: number;
  con: number;
  int: number;
  wis: number;
  cha: number;
  conditions: string[];
}

export interface View {
  map: Chart;
  hero: Square;
  status: Status;
  pack: { letter: string; text: string; note: string; blessing: string; tile: string }[];
  monsters: { name: string; symbol: string; colour: number; tile: string }[];
  line: string;
  /** In milliseconds, until the engine wants a tick; 0 if it wants none. */
  delay: number;
}

export interface ReplayFrame extends View {
  state: string;
  position: number;
  length: number;
  brokeOff: boolean;
}

export interface Table {
  title: string;
  columns: string[];
  rows: (string | number)[][];
  notes: string[];
}

export interface Choices {
  rulesets: string[];
  topics: string[];
  roles: string[];
}

export type Request = { do: string } & Record<string, unknown>;

export class Engine {
  private readonly progress: number;
  /** What came with the last reply. */
  bytes = new Uint8Array();

  private constructor(
    private readonly module: Module,
    progress: (done: number) => void,
  ) {
    this.progress = module.addFunction(progress, "vd");
  }

  static async load(progress: (done: number) => void = () => {}): Promise<Engine> {
    return new Engine(await load({ ...textTools }), progress);
  }

  /** Throws an `Error` with words for the player. */
  ask<Reply>(request: Request, bytes: Uint8Array = new Uint8Array()): Reply {
    const { module } = this;
    const text = module.stringToNewUTF8(JSON.stringify(request));
    const place = module._malloc(bytes.length);
    module.HEAPU8.set(bytes, place);
    const reply = JSON.parse(module.UTF8ToString(module._naiad_answer(text, place, bytes.length, this.progress)));
    module._free(text);
    module._free(place);
    this.bytes = module.HEAPU8.slice(module._naiad_bytes(), module._naiad_bytes() + module._naiad_size());
    if (reply.error) throw new Error(reply.error);
    return reply;
  }

  /** Of the game that is open. */
  save(): Uint8Array {
    this.ask({ do: "save" });
    return this.bytes;
  }
}
