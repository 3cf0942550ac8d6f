/** Which lessons the reader has finished, by address such as "why/". The latest word counts. */
import { moment, type Progress } from "./format";
import { change } from "./store";

/** In the order that they were finished. */
export function finishedLessons({ lessons }: Progress): string[] {
  const latest = [...lessons].map(([address, marks]) => ({ address, at: 0, ...marks.at(-1) }));
  const finished = latest.filter((mark) => mark.finished).sort((a, b) => a.at - b.at);
  return finished.map(({ address }) => address);
}

export function markLesson(address: string, finished: boolean): Promise<boolean> {
  return change({ section: "lessons", id: address, add: [{ at: moment(), finished }] });
}

/** The first unfinished lesson after the one finished last, or else the first that was passed over. */
export function nextLesson(all: string[], finished: string[]): string | undefined {
  const last = all.indexOf(finished.findLast((address) => all.includes(address)) ?? "");
  return [...all.slice(last + 1), ...all].find((address) => !finished.includes(address));
}
