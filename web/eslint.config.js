import javascript from "@eslint/js";
import typescript from "typescript-eslint";

export default [
  { ignores: ["dist", "src/generated/*.js"] },
  javascript.configs.recommended,
  ...typescript.configs.recommended,
  // These run in Node.js, in the page and in a service worker, each with globals of its own.
  { files: ["**/*.js"], rules: { "no-undef": "off" } },
];
