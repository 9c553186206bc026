// Works odds out away from the page, and reports its progress.
import { Engine } from "./engine";

const loading = Engine.load((progress) => postMessage({ progress }));

onmessage = async ({ data: question }) => {
  try {
    postMessage({ answer: (await loading).ask({ do: "odds", question }) });
  } catch (error) {
    postMessage({ error: (error as Error).message });
  }
};
