/** A player's ratings and misses, derived from their answers on all devices. It knows no page. */

import { rated } from "./glicko.js";

/**
 * `rating` and `luck` are the position's, as they were then. `rated` is the player's.
 * @typedef {{id?: string, position: string, technique: string, rating: number, luck: number,
 *   right: boolean, mark: [number, number, string] | null, rated: number, seconds: number, at: number,
 *   reset?: number}} Answer
 */
/** @typedef {import("./glicko.js").Rating & {tries: number, missed: number}} Skill */

const NEWCOMER = { rating: 1200, deviation: 500, volatility: 0.05, tries: 0, missed: 0 };
/** How far a position's rating may be out, and a technique's from the player's overall one. */
const [POSITION_DEVIATION, TECHNIQUE_DEVIATION] = [60, 150];
/** A miss comes round again after so many other answers. */
const REST = 6;

export class Standing {
  /** @type {Skill} */
  overall = NEWCOMER;
  /** @type {Map<string, Skill>} */
  techniques = new Map();
  /** For each position, its latest answer and that one's number. @type {Map<string, {right: boolean, number: number}>} */
  latest = new Map();
  #count = 0;

  /** @param {any[]} events in any order. Those that are not answers are passed over. */
  constructor(events = []) {
    const answers = events.filter(isAnswer);
    answers.sort((a, b) => a.at - b.at || (String(a.id) < String(b.id) ? -1 : 1));
    for (const answer of answers) this.add(answer);
  }

  /** Only a first try is rated. @param {Answer} answer */
  add(answer) {
    if (!this.latest.has(answer.position)) {
      this.techniques.set(answer.technique, after(this.skillIn(answer.technique), answer));
      this.overall = after(this.overall, answer);
    }
    this.latest.set(answer.position, { right: answer.right, number: ++this.#count });
  }

  /** One that is untried starts from the overall rating. @param {string} technique or "" for overall */
  skillIn(technique) {
    if (!technique) return this.overall;
    const deviation = Math.hypot(this.overall.deviation, TECHNIQUE_DEVIATION);
    return this.techniques.get(technique) ?? { ...this.overall, deviation, tries: 0, missed: 0 };
  }

  /** The lowest rated of those that have had a miss, or "". */
  get weakest() {
    const missed = [...this.techniques].filter(([, skill]) => skill.missed);
    return missed.sort(([, a], [, b]) => a.rating - b.rating)[0]?.[0] ?? "";
  }

  /** The misses that are not yet made good, and have had their rest. The latest first. */
  get due() {
    return [...this.latest]
      .filter(([, { right, number }]) => !right && number + REST <= this.#count)
      .map(([position]) => position)
      .reverse();
  }
}

/** The number of a teacher's latest reset of a technique, or 0. @param {any[]} events its log */
export function lastReset(events) {
  return events.reduce((most, { reset }) => Math.max(most, Number(reset) || 0), 0);
}

/** The positions proved at the first try since that reset. @param {any[]} events */
export function provedSinceReset(events) {
  const latest = lastReset(events);
  const { tries, missed } = new Standing(events.filter(({ reset = 0 }) => reset === latest))
    .overall;
  return tries - missed;
}

/** @param {Skill} skill @param {Answer} answer @returns {Skill} */
function after(skill, { rating, luck, right }) {
  const result = { rating, luck, deviation: POSITION_DEVIATION, score: Number(right) };
  return {
    ...rated(skill, [result]),
    tries: skill.tries + 1,
    missed: skill.missed + Number(!right),
  };
}

/** @param {any} event @returns {event is Answer} */
function isAnswer({ position, technique, rating, luck, right, at }) {
  const texts = typeof position === "string" && typeof technique === "string";
  const numbers = [rating, luck, at].every(Number.isFinite) && luck >= 0 && luck < 1;
  return texts && numbers && rating >= 0 && rating <= 4000 && typeof right === "boolean";
}
