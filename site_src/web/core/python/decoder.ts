/** A worker that decodes one xz file as it arrives. It is sent each part, and then null. */
import { XzReadableStream } from "xz-decompress";

const packed = new ReadableStream<Uint8Array>({
  start(controller) {
    self.onmessage = ({ data }) => (data ? controller.enqueue(data) : controller.close());
  },
});

new Response(new XzReadableStream(packed)).arrayBuffer().then(
  (contents) => postMessage(contents, { transfer: [contents] }),
  (error) => postMessage(String(error)),
);
