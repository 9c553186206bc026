// What the engine's reader of options files borrows from the page. ../text_tools.cpp calls these.
import { RE2JS } from "re2js";

/** Not the browser's own expressions, with which one bad pattern could hang the page. */
const expressions = new Map<string, RE2JS>();

export const textTools = {
  decode(bytes: Uint8Array, encoding: string): string {
    return new TextDecoder(encoding === "UTF-16" && bytes[0] === 0xfe ? "UTF-16BE" : encoding).decode(bytes);
  },

  /** Returns what is wrong with it, if anything. */
  compile(expression: string): string {
    try {
      if (!expressions.has(expression)) expressions.set(expression, RE2JS.compile(expression));
      return "";
    } catch (error) {
      return (error as Error).message;
    }
  },

  find: (expression: string, text: string): boolean => expressions.get(expression)!.test(text),
};
