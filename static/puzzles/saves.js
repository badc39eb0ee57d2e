/** The formats of saved games and wins. */

import { keysOf, peek } from "../site/storage.js";

/**
 * @typedef {object} SavedGame
 * @property {string} id
 * @property {string} label
 * @property {number} width
 * @property {string} cells
 * @property {import("./board/game.js").Move[]} history
 * @property {number} position
 * @property {string[]} toggled
 * @property {string | null} checkpoint
 * @property {number} seconds
 * @property {boolean} timed false if the timer was off for any of it
 * @property {number} hints
 * @property {boolean} peeked whether the solution was replayed first
 * @property {boolean} won
 * @property {number} savedAt
 */
/**
 * @typedef {object} Win
 * @property {string} id
 * @property {string} title
 * @property {string} kind its level and size
 * @property {string[]} picture
 * @property {number | null} seconds null if it does not count for a best
 * @property {number} hints
 * @property {string | null} day the date of a daily puzzle
 * @property {number} wonAt
 */

const ID = /^[\w-]{1,300}$/;
const CELLS = /^[.#xo-]+$/;

/** @type {(text: unknown, pattern: RegExp) => boolean} */
const matches = (text, pattern) => typeof text === "string" && pattern.test(text);
/** @type {(number: any) => boolean} */
const isAmount = (number) => Number.isFinite(number) && number >= 0;

/** @param {any} value @returns {value is SavedGame} */
export function isGame(value) {
  const size = value.cells?.length;
  /** @type {(change: any) => boolean} */
  const isChange = ([index, before, after]) =>
    Number.isInteger(index) &&
    index >= 0 &&
    index < size &&
    matches(before + after, /^[.#xo-]{2}$/);
  return (
    matches(value.id, ID) &&
    typeof value.label === "string" &&
    matches(value.cells, CELLS) &&
    Number.isInteger(value.width) &&
    value.width > 0 &&
    size % value.width === 0 &&
    value.history.every((/** @type {any} */ move) => move.every(isChange)) &&
    Number.isInteger(value.position) &&
    value.position <= value.history.length &&
    Array.isArray(value.toggled) &&
    (value.checkpoint === null ||
      (matches(value.checkpoint, CELLS) && value.checkpoint.length === size)) &&
    [value.position, value.seconds, value.hints, value.savedAt].every(isAmount)
  );
}

/** @param {any} value @returns {value is Win} */
export function isWin(value) {
  return (
    matches(value.id, ID) &&
    typeof value.title === "string" &&
    typeof value.kind === "string" &&
    value.picture.length > 0 &&
    value.picture.every((/** @type {unknown} */ row) => matches(row, CELLS)) &&
    (value.day === null || matches(value.day, /^\d{4}-\d\d-\d\d$/)) &&
    [value.seconds ?? 0, value.hints, value.wonAt].every(isAmount)
  );
}

/** Latest first. */
export function savedGames() {
  const games = keysOf("game").flatMap((key) => peek(key, isGame) ?? []);
  return games.sort((one, other) => other.savedAt - one.savedAt);
}

/** Latest first. */
export function wins() {
  const found = keysOf("win").flatMap((key) => peek(key, isWin) ?? []);
  return found.sort((one, other) => other.wonAt - one.wonAt);
}

/** For each kind of puzzle, the wins and the best time without hints. */
export function bests() {
  /** @type {Map<string, {wins: number, seconds: number}>} */
  const table = new Map();
  for (const win of wins()) {
    const best = table.get(win.kind) ?? { wins: 0, seconds: Infinity };
    const seconds = win.hints ? Infinity : (win.seconds ?? Infinity);
    table.set(win.kind, { wins: best.wins + 1, seconds: Math.min(best.seconds, seconds) });
  }
  return table;
}

/** The days in a row, up to today or yesterday, on which that day's puzzle was solved. */
export function streak() {
  const DAY = 86_400_000;
  // A puzzle begun before midnight in UTC may be finished after it.
  const timely = wins().filter((win) => win.day && win.wonAt - Date.parse(win.day) < 1.5 * DAY);
  const days = new Set(timely.map((win) => Date.parse(win.day ?? "") / DAY));
  const today = Math.floor(Date.now() / DAY);
  const last = days.has(today) ? today : today - 1;
  let length = 0;
  while (days.has(last - length)) length++;
  return length;
}
