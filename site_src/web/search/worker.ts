/** Widens each query on its way to the theme's search, which build/assets.py appends to this. */
import { widener } from "./words";

// The two kinds of message that Material's page sends.
const SETUP = 0;
const QUERY = 2;
type Message =
  | { type: typeof SETUP; data: { docs: { title: string; text: string }[] } }
  | { type: typeof QUERY; data: string };

let widen = (query: string) => query;

// Added first, so the theme's own listener sees the changed message.
addEventListener("message", ({ data: message }: MessageEvent<Message>) => {
  if (message.type === QUERY) message.data = widen(message.data);
  if (message.type === SETUP) {
    widen = widener(message.data.docs.map(({ title, text }) => `${title} ${text}`).join(" "));
  }
});
