// A simulated student: reads a lesson a day, does what the flashcards ask, and forgets.
import { fsrs } from "ts-fsrs";
import { portionOf } from "../site_src/web/cards/portion";
import { Schedule } from "../site_src/web/cards/schedule";
import { DAY, HOUR } from "../site_src/web/core/days";
import { emptyProgress, GRADES } from "../site_src/web/core/store/format";

const FIRST_DAY = Date.UTC(2027, 2, 1) / DAY;
const SECONDS_A_REVIEW = 20;
/** The chance of knowing a card at first sight, and on being shown it again the same day. */
const KNOWN = { read: 0.6, unread: 0.2, sameDay: 0.85 };
const model = fsrs();

function seededRandom(seed) {
  let state = seed * 7919 + 1;
  return () => {
    state = (state * 48271) % 2147483647;
    return state / 2147483647;
  };
}

/** Memory follows FSRS's curve, `forgets` times as fast as the schedule assumes. */
class Student {
  memory = new Map();
  read = new Set();

  constructor(seed, forgets) {
    this.random = seededRandom(seed);
    this.forgets = forgets;
  }

  recall({ id }, day) {
    const known = this.memory.get(id);
    return known ? model.forgetting_curve((day - known.day) * this.forgets, known.stability) : 0;
  }

  grade(card, day) {
    const known = this.memory.get(card.id);
    const isTaught = card.topic === "core" || this.read.has(card.topic);
    const later = known?.day === day ? KNOWN.sameDay : this.recall(card, day);
    const chance = known ? later : isTaught ? KNOWN.read : KNOWN.unread;
    const grade = this.random() < chance ? "good" : "again";
    const state = model.next_state(known ?? null, known ? day - known.day : 0, rating(grade));
    this.memory.set(card.id, { ...state, day });
    return grade;
  }
}

const rating = (grade) => GRADES.indexOf(grade) + 1;

/** The course's own code. */
function portions(cards, plan) {
  const progress = emptyProgress();
  if (plan) progress.plans.set("exam", [plan]);
  let schedule;
  return {
    finish: (lesson, at) => progress.lessons.set(lesson, [{ at, finished: true }]),
    next(at) {
      schedule = new Schedule(cards, progress, { at, offset: 0 });
      return portionOf(schedule).waiting[0];
    },
    record(card, grade, at) {
      const review = { at, offset: 0, grade, days: schedule.intervals(card)[grade] };
      progress.reviews.set(card.id, [...card.memory.reviews, review]);
    },
  };
}

/** The reviews on each day before the exam, and the mean recall of the exam's cards on its day. */
export function simulate({ cards, topics, policy, seed, ...habits }) {
  const { forgets = 1, examDay = 21, lessonsADay = 1, away = [] } = habits;
  const exam = FIRST_DAY + examDay - 1;
  const plan = { at: 0, topics, date: new Date(exam * DAY).toISOString().slice(0, 10) };
  const deck = portions(cards, policy === "plan" ? plan : null);
  const student = new Student(seed, forgets);
  const unread = topics.filter((topic) => topic !== "core");
  const reviews = Array.from({ length: examDay - 1 }, (_, past) => {
    if (away.includes(past + 1)) return 0;
    const day = FIRST_DAY + past;
    let [at, count] = [day * DAY + 18 * HOUR, 0];
    for (const lesson of unread.splice(0, lessonsADay)) {
      student.read.add(lesson);
      deck.finish(lesson, at);
    }
    for (let card = deck.next(at); card; card = deck.next(at)) {
      deck.record(card, student.grade(card, day), at);
      at += SECONDS_A_REVIEW * 1000;
      count += 1;
    }
    return count;
  });
  const examined = cards.filter(({ topic }) => topics.includes(topic));
  const recalled = examined.reduce((sum, card) => sum + student.recall(card, exam), 0);
  const unseen = examined.filter(({ id }) => !student.memory.has(id)).length;
  return { reviews, recall: recalled / examined.length, unseen };
}
