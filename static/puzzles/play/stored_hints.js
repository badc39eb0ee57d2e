/**
 * Hints with no network, from the steps that came with the puzzle.
 *
 * Those go from a blank board in one order, and a player goes in another. But the first step that
 * the board lacks rests only on marks that the board has, so its marks are certain. Its words may
 * count cells, though, so any other marks that it could see are set aside while it is shown.
 */

import { gettext, ngettext, sentences } from "../../site/language.js";
import { Game } from "../board/game.js";
import { isDecided, UNKNOWN } from "../board/marks.js";

/** @typedef {import("../board/overlay.js").Step} Step */

/**
 * Null if the steps do not fit this board.
 * @param {Step[]} steps
 * @param {import("./session.js").Session} session
 * @returns {Step | null}
 */
export function storedHint(steps, { game, mistakes, puzzle }) {
  if (mistakes.length) return mistake(game, mistakes);
  const then = new Game(game.width, game.height);
  /** @type {Step | null} */
  let first = null;
  for (const step of steps) {
    const changes = game.changesFor(step.cells);
    // With several solutions, the player may be on the way to another.
    if (changes.some(([at, mark]) => isDecided(game.cells[at]) && game.cells[at] !== mark))
      return null;
    const cells = step.cells.filter((_, at) => !isDecided(game.cells[changes[at][0]]));
    if (cells.length && !first) first = adapted({ ...step, cells }, then, game);
    else if (cells.length && first?.aside?.length && isExact(step, then, game)) first = step;
    then.play(changes);
  }
  return puzzle.verdict === "unique" || !then.cells.includes(UNKNOWN) ? first : null;
}

/** A step on one line needs nothing but that line. @param {Step} step */
function isOnOneLine(step) {
  return step.kind === "step" && !step.chain.length && step.lines.length === 1;
}

/** Whether a step's line is just as it was. @param {Step} step @param {Game} then @param {Game} now */
function isExact(step, then, now) {
  const same = (/** @type {number} */ at) =>
    then.cells[at] === (isDecided(now.cells[at]) ? now.cells[at] : UNKNOWN);
  return isOnOneLine(step) && now.line(step.lines[0]).every(same);
}

/** @param {Step} step @param {Game} then @param {Game} now @returns {Step} */
function adapted(step, then, now) {
  const seen = isOnOneLine(step) ? now.line(step.lines[0]) : [...now.cells.keys()];
  const extra = seen.filter((at) => isDecided(now.cells[at]) && then.cells[at] === UNKNOWN);
  // That a line is full, or finished, stays true whatever else is marked.
  if (!extra.length || step.numbers.slack === 0 || "filled" in step.numbers) return step;
  const opening = gettext("Leave the faded marks aside for a moment.");
  return {
    ...step,
    where: sentences(opening, step.where),
    aside: extra.map((at) => now.placeOf(at)),
  };
}

/** @param {Game} game @param {number[]} mistakes @returns {Step} */
function mistake(game, mistakes) {
  const [row, column] = game.placeOf(mistakes[0]);
  const total = ngettext(
    "In all, {count} cell is wrong.",
    "In all, {count} cells are wrong.",
    mistakes.length,
  );
  return {
    ...{ kind: "mistake", technique: "mistake", line: row, lines: [row] },
    ...{ numbers: {}, focus: null, packings: [], chain: [] },
    where: gettext("First, there is a mistake in row {number}.", { number: row + 1 }),
    text: sentences(
      gettext("The mark in row {row}, column {column} is wrong.", {
        row: row + 1,
        column: column + 1,
      }),
      mistakes.length > 1 && total,
    ),
    cells: mistakes.map((at) => [...game.placeOf(at), UNKNOWN]),
  };
}
