// Works odds out in a worker, one question at a time. A new question does not wait for the last, which stays unanswered.
import { element } from "../dom";

export class Reckoner {
  private worker?: Worker;
  private busy = false;
  readonly progress = element("progress", { ariaLabel: "Working the odds out", hidden: true });

  stop() {
    this.worker?.terminate();
    this.worker = undefined;
  }

  ask<Answer>(question: object, advice = false): Promise<Answer> {
    if (this.busy) this.stop();
    const worker = (this.worker ??= new Worker(new URL("./worker.ts", import.meta.url), { type: "module" }));
    this.busy = true;
    this.progress.hidden = false;
    return new Promise((answered, failed) => {
      worker.onerror = () => failed(new Error("The odds could not be worked out: the engine did not load."));
      worker.onmessage = ({ data }) => {
        this.progress.value = data.progress ?? 0;
        if ("progress" in data) return;
        this.busy = false;
        this.progress.hidden = true;
        if (data.error) failed(new Error(data.error));
        else answered(data.answer);
      };
      worker.postMessage({ do: "odds", question, advice });
    });
  }
}
