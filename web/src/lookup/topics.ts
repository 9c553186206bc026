// Fetches the tables of a topic, once.
import type { Listing } from "./figures";

const known = new Map<string, Listing[]>();
let worker: Worker | undefined;
let isBusy = false;

/** A later question does not wait for an earlier one, which then stays unanswered. */
export function tablesOn(topic: string, rules: string): Promise<Listing[]> {
  const key = JSON.stringify([topic, rules]);
  if (known.has(key)) return Promise.resolve(known.get(key)!);
  if (isBusy) worker?.terminate();
  if (isBusy || !worker) worker = new Worker(new URL("./topic-worker.ts", import.meta.url), { type: "module" });
  isBusy = true;
  return new Promise((answered, failed) => {
    const { port1, port2 } = new MessageChannel();
    worker!.onerror = () => failed(new Error("The tables could not be made: the engine did not load."));
    port1.onmessage = ({ data: { tables, error } }) => {
      isBusy = false;
      if (error) return failed(new Error(error));
      known.set(key, tables);
      answered(tables);
    };
    worker!.postMessage({ topic, rules }, [port2]);
  });
}
