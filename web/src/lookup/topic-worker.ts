// Makes a topic's tables away from the page, since those of odds take seconds.
import { Engine } from "../engine";

const loading = Engine.load();

onmessage = async ({ data: request, ports: [port] }) => {
  try {
    port.postMessage((await loading).ask({ do: "spoilers", ...request }));
  } catch (error) {
    port.postMessage({ error: (error as Error).message });
  }
};
