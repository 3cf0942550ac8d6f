/** The lessons' questions, one at a time. */
import { address } from "../core/address";
import { now } from "../core/days";
import { setText } from "../core/dom";
import { noteLeftOut } from "../core/left-out";
import { shuffled } from "../core/shuffle";
import { latest, type Progress } from "../core/store/format";
import { finishedLessons } from "../core/store/lessons";
import { readProgress } from "../core/store/store";
import { Kept } from "../core/tab";
import type { Widget } from "../core/widget";
import { covers, currentPlan } from "../study/plan";
import { type Quiz, quizzesIn } from "./quiz";

const MIX_LENGTH = 10;

const isMix = (topic: string) => topic === "mix" || topic === "read";
const idsOf = (questions: Quiz[]) => questions.map(({ id }) => id);
const topicOf = ({ form }: Quiz) => form.dataset.topic ?? "";
const latestOutcome = ({ id }: Quiz, progress: Progress) =>
  latest(progress, "answers", id)?.correct;

/** The questions that a choice in the menu draws on. The two mixes keep to the reader's exam. */
function poolOf(questions: Quiz[], topic: string, progress: Progress): Quiz[] {
  if (topic === "all") return questions;
  if (!isMix(topic)) return questions.filter((question) => topicOf(question) === topic);
  const plan = currentPlan(progress, now());
  const planned = questions.filter((question) => covers(plan, topicOf(question)));
  const pool = planned.length ? planned : questions;
  if (topic === "mix") return pool;
  const finished = finishedLessons(progress);
  const read = pool.filter((question) => finished.includes(topicOf(question)));
  return read.length ? read : pool.slice(0, MIX_LENGTH);
}

/** A mix prefers questions that were missed, then those never tried. */
function choose(pool: Quiz[], topic: string, progress: Progress, length = MIX_LENGTH): Quiz[] {
  if (!isMix(topic)) return topic === "all" ? shuffled(pool) : pool;
  const known = (question: Quiz) => Number(latestOutcome(question, progress) ?? 0.5);
  const neediest = shuffled(pool).sort((a, b) => known(a) - known(b));
  return shuffled(neediest.slice(0, length));
}

export async function mount(widget: Widget): Promise<void> {
  const topic = widget.field<HTMLSelectElement>("topic");
  const score = widget.part("score");
  const questions = await quizzesIn(widget, "test.", show);
  const kept = new Kept<{ topic: string; ids: string[]; place: number; pool?: string }>(
    "self-test",
  );
  let test: Quiz[] = [];
  let place = 0;
  let drawnFrom: string | undefined;

  function show(): void {
    const current = test[place];
    const parts = { n: place + 1, all: test.length, right: test.filter((q) => q.outcome).length };
    for (const question of questions) question.form.hidden = question !== current;
    widget.action("next").hidden = !current?.isFinished;
    kept.set({ topic: topic.value, ids: idsOf(test), place, pool: drawnFrom });
    score.hidden = widget.action("restart").hidden = Boolean(current);
    score.textContent = widget.say("score", parts);
    widget.part("position").textContent = current ? widget.say("position", parts) : "";
  }

  const focus = () => (test[place] ?? score).focus();

  /** After a `first` question come the others of its topic that are not yet right. */
  async function start(first?: Quiz): Promise<void> {
    const wanted = topic.value;
    address.write("self-test", new Map(topic.selectedIndex ? [["topic", wanted]] : []));
    const progress = await readProgress();
    if (wanted !== topic.value) return;
    const pool = poolOf(questions, wanted, progress);
    const chosen = choose(pool, wanted, progress);
    drawnFrom = idsOf(pool).join();
    const open = chosen.filter((one) => one !== first && !latestOutcome(one, progress));
    [test, place] = [first ? [first, ...open] : chosen, 0];
    for (const question of test) question.reset();
    show();
  }

  /** Once more has been read, or the plan has changed, the questions still to come are redrawn. */
  async function followProgress(): Promise<void> {
    const progress = await readProgress();
    const pool = poolOf(questions, topic.value, progress);
    const mixed = topic.querySelector('[value="mix"]');
    if (mixed) setText(mixed, widget.say(currentPlan(progress, now()) ? "mix.plan" : "mix"));
    if (!isMix(topic.value) || idsOf(pool).join() === drawnFrom) return;
    if (place >= test.length) return start();
    drawnFrom = idsOf(pool).join();
    const isBegun = Object.keys(test[place]?.work.attempt.answers ?? {}).length > 0;
    const begun = test.slice(0, place + Number(isBegun));
    const others = pool.filter((question) => !begun.includes(question));
    const coming = choose(others, topic.value, progress, MIX_LENGTH - begun.length);
    for (const question of coming) question.reset();
    test = [...begun, ...coming];
    show();
  }

  topic.addEventListener("change", () => start());
  widget.onActions({
    restart: () => start().then(focus),
    next: () => {
      place += 1;
      show();
      focus();
    },
  });
  const earlier = kept.get();
  test = earlier?.ids.flatMap((wanted) => questions.filter(({ id }) => id === wanted)) ?? [];
  const first = questions.find(({ isLinked }) => isLinked);
  const linked = first ? topicOf(first) : address.read("self-test").get("topic");
  if (!noteLeftOut(widget, [linked], topic.options) && linked) topic.value = linked;
  // A new release may have dropped one of the test's questions.
  if (first || !earlier || test.length < earlier.ids.length) await start(first);
  else if (linked && linked !== earlier.topic) await start();
  else [topic.value, place, drawnFrom] = [earlier.topic, earlier.place, earlier.pool];
  await followProgress();
  show();
  widget.onProgress(followProgress);
}
