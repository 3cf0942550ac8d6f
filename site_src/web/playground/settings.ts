/** How the controls in apps/playground/controls.py depend on one another. */

const OF_TARGET = ["task", "split", "balanced", "split_copies", "feature"];
const OF_COLUMNS = ["types", "codes", "target", "features", "row", ...OF_TARGET];
const OF_ROWS = ["header", "lines", ...OF_COLUMNS];

/** The controls that lose their meaning when another one changes. */
export const DEPENDENTS: Record<string, string[]> = {
  dataset: ["sheet", "encoding", "separator", ...OF_ROWS],
  encoding: ["target", ...OF_TARGET],
  sheet: OF_ROWS,
  separator: OF_ROWS,
  header: OF_COLUMNS,
  lines: ["row"],
  types: ["task"],
  target: OF_TARGET,
};

/** The controls that say which table is meant, or something about what is in it. */
export const ABOUT_THE_TABLE = new Set(["dataset", ...(DEPENDENTS.dataset ?? [])]);

/** The controls that only look at a model. */
export const VIEWS = new Set(["feature", "row", "library"]);
