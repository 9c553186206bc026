import { readFileSync } from "node:fs";

/** Writes the service worker, with the list of all that the site needs offline. */
const offline = {
  name: "offline",
  enforce: "post",
  generateBundle(_options, bundle) {
    const files = ["./", ...Object.keys(bundle).filter((name) => name !== "index.html")];
    const source = `const files = ${JSON.stringify(files)};\n${readFileSync("offline.js", "utf8")}`;
    this.emitFile({ type: "asset", fileName: "offline.js", source });
  },
};

export default { base: "./", plugins: [offline], worker: { format: "es" } };
