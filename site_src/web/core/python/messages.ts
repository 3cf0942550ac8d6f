/** What the page and the worker say to each other. */

export type Request = {
  id: number;
  target: string;
  argumentsJson: string;
  attachment: ArrayBuffer | undefined;
};

export type Reply =
  | { kind: "progress"; fraction: number }
  // Files that this page needs beyond those that every start does. "ready" follows again.
  // `midCall` means that the need cut a function short, which will be called again.
  | { kind: "fetching"; urls: string[]; midCall: boolean }
  | { kind: "ready" }
  | { kind: "failed"; cause: string }
  | { kind: "report" | "result"; id: number; json: string }
  | { kind: "error"; id: number; cause: string };
