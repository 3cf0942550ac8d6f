/** One sitting with one deck: which card comes next, and what a grade or an undo does. */

import { shuffled } from "../core/shuffle";
import { type Grade, moment, type Review } from "../core/store/format";
import { change } from "../core/store/store";
import { Kept } from "../core/tab";
import { momentAt } from "./schedule";
import { inDeck, reviewQueue, type Standing } from "./standing";

type Graded = { id: string; review?: Review };
type Sitting = {
  order: string[];
  postponed: string[];
  crammed: string[];
  graded: Graded[];
  revealed?: string;
};

export class Session {
  readonly deck: string;
  readonly cramming: boolean;
  revealed = false;
  private all: Standing[];
  private order: string[];
  private shown?: string;
  /** Skipped or, when cramming, failed: these wait behind the rest, oldest first. */
  private postponed: string[];
  private readonly crammed: Set<string>;
  private readonly graded: Graded[];
  private readonly kept: Kept<Sitting>;

  /** Takes up the sitting that this tab last had with the deck, unless it is to be `fresh`. */
  constructor(all: Standing[], deck: string, cramming: boolean, fresh = false) {
    this.all = all;
    this.deck = deck;
    this.cramming = cramming;
    this.kept = new Kept(cramming ? "cram" : "review", deck);
    const sitting = fresh ? undefined : this.kept.get();
    this.order = sitting?.order ?? inDeck(all, deck).map(({ id }) => id);
    this.postponed = sitting?.postponed ?? [];
    this.crammed = new Set(sitting?.crammed);
    this.graded = sitting?.graded ?? [];
    this.advance();
    if (this.queue.some(({ id }) => id === sitting?.revealed)) {
      [this.shown, this.revealed] = [sitting?.revealed, true];
    }
  }

  keep(): void {
    const { order, postponed, graded } = this;
    const revealed = this.revealed ? this.shown : undefined;
    this.kept.set({ order, postponed, crammed: [...this.crammed], graded, revealed });
  }

  get cards(): Standing[] {
    const place = ({ id }: Standing) => this.order.indexOf(id);
    return inDeck(this.all, this.deck).sort((a, b) => place(a) - place(b));
  }

  get queue(): Standing[] {
    const waiting = this.cramming
      ? this.cards.filter(({ id }) => !this.crammed.has(id))
      : reviewQueue(this.cards, momentAt(Date.now()));
    return waiting.sort((a, b) => this.postponed.indexOf(a.id) - this.postponed.indexOf(b.id));
  }

  get current(): Standing | undefined {
    return this.all.find(({ id }) => id === this.shown);
  }

  get canUndo(): boolean {
    return this.graded.length > 0;
  }

  /** Takes in newer progress. The card in front of the reader stays while it is still wanted. */
  update(all: Standing[]): void {
    this.all = all;
    if (!this.revealed && !this.queue.some(({ id }) => id === this.shown)) this.advance();
  }

  advance(): void {
    this.shown = this.queue[0]?.id;
    this.revealed = false;
  }

  skip(): void {
    if (this.shown) this.postpone(this.shown, true);
    this.advance();
  }

  shuffle(): void {
    this.order = shuffled(this.order);
    this.postponed = [];
    this.skip();
  }

  /** Records a grade for the revealed card. Call `update` and `advance` once it resolves. */
  async grade(grade: Grade): Promise<void> {
    const id = this.shown;
    if (!id) return;
    this.postpone(id, this.cramming && grade === "again");
    if (this.cramming) {
      if (grade !== "again") this.crammed.add(id);
      this.graded.push({ id });
      return;
    }
    const review = { ...momentAt(moment()), grade };
    this.graded.push({ id, review });
    await change({ section: "reviews", id, add: [review] });
  }

  async undo(): Promise<void> {
    const last = this.graded.pop();
    if (!last) return;
    const { id, review } = last;
    this.crammed.delete(id);
    this.shown = id;
    this.revealed = true;
    if (review) await change({ section: "undone", id, add: [review] });
  }

  private postpone(id: string, wanted: boolean): void {
    this.postponed = this.postponed.filter((other) => other !== id);
    if (wanted) this.postponed.push(id);
  }
}
