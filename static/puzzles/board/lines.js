/** What can be seen from one line alone. */

import { CROSSED, FILLED } from "./game.js";

/** The lengths of the runs of filled cells. @param {string[]} marks */
export function runsOf(marks) {
  return (marks.join("").match(/#+/g) ?? []).map((run) => run.length);
}

/** @param {number[]} clue @param {string[]} marks */
export function meets(clue, marks) {
  return runsOf(marks).join() === clue.join();
}

/**
 * Whether the marks break the clue, and which blocks are certainly complete: those that are filled
 * in at the only place where they can be.
 * @param {number[]} clue
 * @param {string[]} marks
 */
export function judge(clue, marks) {
  const ahead = reachable(clue, marks);
  const behind = reachable(clue.toReversed(), marks.toReversed());
  const broken = !ahead[clue.length][marks.length + 1];
  const complete = clue.map((size, block) => {
    const starts = [];
    for (let start = 0; start + size <= marks.length; start++) {
      const rest = behind[clue.length - 1 - block][marks.length - start - size];
      if (ahead[block][start] && rest && fits(marks, start, size)) starts.push(start);
    }
    const cells = marks.slice(starts[0], starts[0] + size);
    return starts.length === 1 && cells.every((mark) => mark === FILLED);
  });
  return { broken, complete };
}

/**
 * For each number of blocks, the places at which the next may start once those are laid.
 * @param {number[]} clue
 * @param {string[]} marks
 */
function reachable(clue, marks) {
  const table = Array.from({ length: clue.length + 1 }, () => new Uint8Array(marks.length + 2));
  table[0][0] = 1;
  table.forEach((places, block) => {
    for (let place = 0; place <= marks.length; place++) {
      if (!places[place]) continue;
      if (marks[place] !== FILLED) places[place + 1] = 1;
      if (block < clue.length && fits(marks, place, clue[block])) {
        table[block + 1][place + clue[block] + 1] = 1;
      }
    }
  });
  return table;
}

/** @param {string[]} marks @param {number} start @param {number} size */
function fits(marks, start, size) {
  if (start + size > marks.length || marks[start + size] === FILLED) return false;
  for (let place = start; place < start + size; place++) if (marks[place] === CROSSED) return false;
  return true;
}
