/** The lessons' questions, one at a time. */
import { address } from "../core/address";
import { shuffled } from "../core/shuffle";
import type { Progress } from "../core/store/format";
import { finishedLessons } from "../core/store/lessons";
import { readProgress } from "../core/store/store";
import { Kept } from "../core/tab";
import type { Widget } from "../core/widget";
import { type Quiz, quizzesIn } from "./quiz";

const MIX_LENGTH = 10;

const topicOf = ({ form }: Quiz) => form.dataset.topic ?? "";
const latestOutcome = ({ id }: Quiz, { answers }: Progress) => answers.get(id)?.at(-1)?.correct;

/** The finished lessons' questions or, for a reader who has finished none, the course's first few. */
function ofWhatWasRead(questions: Quiz[], finished: string[]): Quiz[] {
  const read = questions.filter((question) => finished.includes(topicOf(question)));
  return read.length ? read : questions.slice(0, MIX_LENGTH);
}

/** A mix prefers questions that were missed, then those never tried. */
function choose(questions: Quiz[], topic: string, progress: Progress): Quiz[] {
  if (topic === "all") return shuffled(questions);
  if (topic !== "mix" && topic !== "read") return questions.filter((q) => topicOf(q) === topic);
  const pool = topic === "read" ? ofWhatWasRead(questions, finishedLessons(progress)) : questions;
  const known = (question: Quiz) => Number(latestOutcome(question, progress) ?? 0.5);
  const neediest = shuffled(pool).sort((a, b) => known(a) - known(b));
  return shuffled(neediest.slice(0, MIX_LENGTH));
}

export async function mount(widget: Widget): Promise<void> {
  const topic = widget.field<HTMLSelectElement>("topic");
  const score = widget.part("score");
  const questions = await quizzesIn(widget, "test.", show);
  const kept = new Kept<{ topic: string; ids: string[]; place: number }>("self-test");
  let test: Quiz[] = [];
  let place = 0;

  function show(): void {
    const current = test[place];
    const parts = { n: place + 1, all: test.length, right: test.filter((q) => q.outcome).length };
    for (const question of questions) question.form.hidden = question !== current;
    widget.action("next").hidden = !current?.isFinished;
    kept.set({ topic: topic.value, ids: test.map(({ id }) => id), place });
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
    const chosen = choose(questions, wanted, progress);
    const open = chosen.filter((one) => one !== first && !latestOutcome(one, progress));
    [test, place] = [first ? [first, ...open] : chosen, 0];
    for (const question of test) question.reset();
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
  if ([...topic.options].some(({ value }) => value === linked)) topic.value = linked ?? "";
  // A new release may have dropped one of the test's questions.
  if (first || !earlier || test.length < earlier.ids.length) return start(first);
  if (linked && linked !== earlier.topic) return start();
  [topic.value, place] = [earlier.topic, earlier.place];
  show();
}
