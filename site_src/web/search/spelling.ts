/** Turns an unfinished or mistyped word into the course's own. */
import SearchableMap from "minisearch/SearchableMap";
import { respelt, stem } from "./words";

const slipsAllowed = ({ length }: string) => (length < 4 ? 0 : length < 9 ? 1 : 2);

export class Spelling {
  private readonly counts = new Map<string, number>();
  private readonly stems = new Set<string>();
  /** Each spelling that is looked for, with the course's own. */
  private readonly words = new SearchableMap<string>();

  learn(words: string[]): void {
    for (const word of words) {
      const count = this.counts.get(word) ?? 0;
      this.counts.set(word, count + 1);
      if (count) continue;
      this.stems.add(stem(word));
      this.words.set(respelt(word), word);
    }
  }

  /** The commonest word that starts this way or, failing that, the commonest of the nearest. */
  correct(typed: string): string {
    // A very short stem proves nothing: that of "res" is the "re" of "re-run".
    const isKnown =
      this.counts.has(typed) || (stem(typed).length > 2 && this.stems.has(stem(typed)));
    if (isKnown || /\d/.test(typed)) return typed;
    const word = respelt(typed);
    const completions = [...this.words.atPrefix(word).values()].map((to) => ({ to, slips: 0 }));
    const near = [...this.words.fuzzyGet(word, slipsAllowed(word)).values()]
      .map(([to, slips]) => ({ to, slips }))
      .filter(({ to }) => to[0] === word[0]);
    // Two letters swapped are one slip, though they count as two edits.
    const swapped = [...word.slice(1)]
      .map((next, at) => this.words.get(word.slice(0, at) + next + word[at] + word.slice(at + 2)))
      .flatMap((to) => (to && slipsAllowed(word) ? [{ to, slips: 1 }] : []));
    const count = ({ to }: { to: string }) => this.counts.get(to) ?? 0;
    const choices = [...completions, ...near, ...swapped];
    return choices.sort((a, b) => a.slips - b.slips || count(b) - count(a))[0]?.to ?? typed;
  }
}
