// The pages that look things up: what an item may be, and the game's tables.
import "./lookup/lookup.css";

export { showIdentify } from "./lookup/identify";
export { showSpoilers } from "./lookup/spoilers";
