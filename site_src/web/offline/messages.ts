/** What pages and the service worker say to each other. */

export type Ask =
  | { type: "keep"; urls: string[]; python?: boolean; scripts?: boolean }
  | { type: "status" }
  // These two are answered after a second, or as soon as the download ends.
  | { type: "save" }
  | { type: "progress" }
  | { type: "stop" }
  | { type: "SKIP_WAITING" };

/** A script or archive of this build is gone from the server, so its pages cannot work. */
export type News = { type: "outdated" };

/** The answer to every question. */
export type Standing = {
  /** Every file is stored. */
  whole: boolean;
  /** The reader has asked for every file. */
  wanted: boolean;
  /** A download is under way. */
  working: boolean;
  /** The share of this build's bytes that has arrived. */
  fraction: number;
};
