// Works odds out away from the page, and reports its progress.
import { Engine } from "../engine";

const loading = Engine.load((progress) => postMessage({ progress }));

onmessage = async ({ data: request }) => {
  try {
    postMessage({ answer: (await loading).ask(request) });
  } catch (error) {
    postMessage({ error: (error as Error).message });
  }
};
