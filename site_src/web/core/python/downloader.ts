/** A worker that fetches and decodes Python's files, while Python starts on the first of them. */
import { XzReadableStream } from "xz-decompress";
import { type Delivery, fail, type Order, send } from "./messages";

/** About what a phone's connection carries while a new request is on its way to the host. */
const ROUND_TRIP_BYTES = 250_000;

let asked = 0;
let arrived = 0;
const arrivals = new EventTarget();

async function untilArrived(bytes: number): Promise<void> {
  while (arrived < bytes) {
    await new Promise((resolve) => arrivals.addEventListener("part", resolve, { once: true }));
  }
}

function count(part: Uint8Array, onward: TransformStreamDefaultController<Uint8Array>): void {
  arrived += part.length;
  arrivals.dispatchEvent(new Event("part"));
  send({ kind: "progress", fraction: arrived / asked });
  onward.enqueue(part);
}

async function download(url: string): Promise<ArrayBuffer> {
  const { ok, status, body } = await fetch(url);
  if (!ok || !body) throw new Error(`${status} for ${url}`);
  // The decoder takes one file at a time, and the others must go on arriving meanwhile.
  const counter = new TransformStream({ transform: count }, {}, { highWaterMark: Infinity });
  const parts = body.pipeThrough(counter);
  return new Response(url.endsWith(".xz") ? new XzReadableStream(parts) : parts).arrayBuffer();
}

/** Starts once earlier orders have nearly arrived. So they come first, and the line is never idle. */
async function deliver({ urls, bytes }: Order, python: MessagePort): Promise<void> {
  if (arrived === asked) arrived = asked = 0;
  const turn = untilArrived(asked - ROUND_TRIP_BYTES);
  asked += bytes;
  await turn;
  await Promise.all(
    urls.map(async (url) => {
      const contents = await download(url);
      python.postMessage({ url, contents } satisfies Delivery, [contents]);
    }),
  );
}

self.onmessage = ({ data: python }: MessageEvent<MessagePort>) => {
  python.onmessage = ({ data }: MessageEvent<Order>) => deliver(data, python).catch(fail);
};
