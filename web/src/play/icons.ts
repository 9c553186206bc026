// Line drawings for buttons, on a square of 24.

const drawings = {
  explore: "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18zM16 8l-2.5 5.5L8 16l2.5-5.5z",
  goto: "M3 20h5v-4h4v-4h4V8h5M17 4h4v4",
  search: "M10 4a6 6 0 1 0 0 12 6 6 0 0 0 0-12zM14.5 14.5L20 20",
  rest: "M7 3h10M7 21h10M8 3c0 7 8 11 8 18M16 3c0 7-8 11-8 18",
  look: "M2 12c5-8 15-8 20 0-5 8-15 8-20 0zM12 9a3 3 0 1 0 0 6 3 3 0 0 0 0-6z",
  pack: "M9 7V4h6v3M6 7h12l2 13H4zM9 13h6",
  notebook: "M5 4h14v16H5zM9 4v16M12 9h4M12 13h4",
  commands: "M4 6h1M4 12h1M4 18h1M9 6h11M9 12h11M9 18h11",
  help: "M8 8.5a4 4 0 1 1 6 3.5c-1.5 1-2 1.5-2 3.5M12 19.5v.5",
  keys: "M3 7h18v11H3zM7 11h.5M12 11h.5M17 11h.5M8 15h8",
  menu: "M4 7h16M4 12h16M4 17h16",
  close: "M6 6l12 12M18 6L6 18",
  earlier: "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18zM12 7v5l3 3",
  arrow: "M12 19V5M6 11l6-6 6 6",
  here: "M12 10a2 2 0 1 0 0 4 2 2 0 0 0 0-4z",
};

export type IconName = keyof typeof drawings;

export function icon(name: IconName): SVGElement {
  const made = (tag: string) => document.createElementNS("http://www.w3.org/2000/svg", tag);
  const [picture, path] = [made("svg"), made("path")];
  picture.setAttribute("viewBox", "0 0 24 24");
  picture.setAttribute("class", "icon");
  picture.ariaHidden = "true";
  path.setAttribute("d", drawings[name]);
  picture.append(path);
  return picture;
}
