import { execFileSync } from "node:child_process";
import { hash } from "node:crypto";
import { readFileSync } from "node:fs";

/** Writes the service worker, with the list of all that the site needs offline. */
const offline = {
  name: "offline",
  enforce: "post",
  generateBundle(_options, bundle) {
    const assets = Object.keys(bundle).filter((name) => name !== "index.html");
    const script = assets.find((name) => bundle[name].isEntry);
    const version = hash("sha256", bundle["index.html"].source + assets.join());
    const site = `const { version, script, assets } = ${JSON.stringify({ version, script, assets })};`;
    this.emitFile({ type: "asset", fileName: "offline.js", source: `${site}\n${readFileSync("offline.js", "utf8")}` });
  },
};

const tiles = {
  name: "tiles",
  buildStart: () => void execFileSync("python3", ["../python/naiad/_art.py", "src/generated"]),
};

export default { base: "./", plugins: [tiles, offline], worker: { format: "es" } };
