// python/naiad/_art.py writes the module, and the sheet beside it.
export const columns: number;
/** In the reading order of the sheet. */
export const names: string[];
