/** What Emscripten builds from apps/web/exports.cpp. */
export interface Module {
  HEAPU8: Uint8Array;
  UTF8ToString(address: number): string;
  stringToNewUTF8(text: string): number;
  addFunction(callback: (done: number) => void, signature: "vd"): number;
  _malloc(size: number): number;
  _free(address: number): void;
  _naiad_answer(request: number, bytes: number, size: number, progress: number): number;
  _naiad_bytes(): number;
  _naiad_size(): number;
}

export default function load(helpers: object): Promise<Module>;
