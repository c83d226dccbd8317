/** Filled in by `make web`. */
declare const BUILT: {
  version: string;
  /** The drive, the interpreter and the board's Python, as one zip in xz. */
  pack: { name: string; integrity: string };
  /** The size of each file of a save, by its path on the drive. The journal comes first. */
  saveFiles: Record<string, number>;
  /** By language, and then by the English. */
  translations: Record<string, Record<string, string>>;
};
