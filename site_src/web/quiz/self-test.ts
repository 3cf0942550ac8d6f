/** The lessons' questions, one at a time. */
import { address } from "../core/address";
import { find, onActions } from "../core/dom";
import { shuffled } from "../core/shuffle";
import { finishedLessons } from "../core/store/lessons";
import { readProgress } from "../core/store/store";
import { stringsOf } from "../core/strings";
import { Kept } from "../core/tab";
import type { Widget } from "../core/widget";
import { type Question, questionsIn } from "./question";

const MIX_LENGTH = 10;

/** The finished lessons' questions or, for a reader who has finished none, the course's first few. */
function ofWhatWasRead(questions: Question[], finished: string[]): Question[] {
  const read = questions.filter(({ form }) => finished.includes(form.dataset.topic ?? ""));
  return read.length ? read : questions.slice(0, MIX_LENGTH);
}

/** A mix prefers questions that were missed, then those never tried. */
async function choose(questions: Question[], topic: string): Promise<Question[]> {
  if (topic === "all") return shuffled(questions);
  if (topic !== "mix" && topic !== "read") {
    return questions.filter(({ form }) => form.dataset.topic === topic);
  }
  const progress = await readProgress();
  const pool = topic === "read" ? ofWhatWasRead(questions, finishedLessons(progress)) : questions;
  const known = ({ id }: Question) => Number(progress.answers.get(id)?.at(-1)?.correct ?? 0.5);
  const neediest = shuffled(pool).sort((a, b) => known(a) - known(b));
  return shuffled(neediest.slice(0, MIX_LENGTH));
}

export async function mount(mounted: Widget): Promise<void> {
  const { element: widget } = mounted;
  const say = stringsOf(widget);
  const topic = find<HTMLSelectElement>(widget, '[name="topic"]');
  const next = find(widget, '[data-action="next"]');
  const score = find(widget, "[data-score]");
  const questions = questionsIn(widget, "test", () => (next.hidden = false));
  const kept = new Kept<{ topic: string; ids: string[]; place: number }>("self-test");
  let test: Question[] = [];
  let place = 0;

  function show(): void {
    const current = test[place];
    const parts = { n: place + 1, all: test.length, right: test.filter((q) => q.isRight).length };
    for (const question of questions) question.form.hidden = question !== current;
    next.hidden = !current?.isMarked;
    kept.set({ topic: topic.value, ids: test.map(({ id }) => id), place });
    score.hidden = find(widget, '[data-action="restart"]').hidden = Boolean(current);
    score.textContent = say("score", parts);
    find(widget, "[data-position]").textContent = current ? say("position", parts) : "";
  }

  function focus(): void {
    const form = test[place]?.form;
    (form ? find(form, ".question-ask") : score).focus();
  }

  async function start(): Promise<void> {
    const wanted = topic.value;
    address.write("self-test", new Map(topic.selectedIndex ? [["topic", wanted]] : []));
    const chosen = await choose(questions, wanted);
    if (wanted !== topic.value) return;
    [test, place] = [chosen, 0];
    for (const question of test) question.reset();
    show();
  }

  mounted.warnOfStorage();
  topic.addEventListener("change", start);
  onActions(widget, {
    restart: () => start().then(focus),
    next: () => {
      place += 1;
      show();
      focus();
    },
  });
  const earlier = kept.get();
  test = earlier?.ids.flatMap((wanted) => questions.filter(({ id }) => id === wanted)) ?? [];
  const linked = address.read("self-test").get("topic");
  if ([...topic.options].some(({ value }) => value === linked)) topic.value = linked ?? "";
  // A new release may have dropped one of the test's questions.
  if (!earlier || test.length < earlier.ids.length) return start();
  if (linked && linked !== earlier.topic) return start();
  [topic.value, place] = [earlier.topic, earlier.place];
  show();
}
