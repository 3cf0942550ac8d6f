/** What the page and Python's two workers say to each other. */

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

/** From either worker to the page. */
export const send = (reply: Reply) => postMessage(reply);
export const fail = (error: unknown) => send({ kind: "failed", cause: String(error) });

/** Python asks the downloader for files, and gets one `Delivery` for each. */
export type Order = { urls: string[]; bytes: number };
export type Delivery = { url: string; contents: ArrayBuffer };
