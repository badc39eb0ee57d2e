/** Playing by keyboard. */

import { CROSSED, FILLED, isInked, PENCIL_CROSS, PENCIL_FILL, UNKNOWN } from "./game.js";

/** @type {Record<string, [down: number, right: number]>} */
const MOVES = {
  arrowup: [-1, 0],
  arrowdown: [1, 0],
  arrowleft: [0, -1],
  arrowright: [0, 1],
  home: [0, -Infinity],
  end: [0, Infinity],
  pageup: [-Infinity, 0],
  pagedown: [Infinity, 0],
};
/** @type {Record<string, string>} */
const MARKS = {
  " ": FILLED,
  enter: FILLED,
  f: FILLED,
  x: CROSSED,
  p: PENCIL_FILL,
  o: PENCIL_CROSS,
  delete: UNKNOWN,
  backspace: UNKNOWN,
};

/** @param {import("./board.js").Board} board */
export function listenToKeys(board) {
  const { view } = board;
  view.grid.addEventListener("focus", () => view.highlight(board.cursor));
  view.grid.addEventListener("keyup", (event) => {
    if (event.key === "Tab") view.root.classList.add("by-keyboard");
  });
  view.grid.addEventListener("keydown", (event) => {
    const key = event.key.toLowerCase();
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (key in MOVES) move(board, MOVES[key], event.shiftKey);
    else if (key in MARKS) board.commit(board.game.stroke(board.cursor, board.cursor, MARKS[key]));
    else if (key === "r") board.readOut(board.cursor.row);
    else if (key === "c") board.readOut(board.game.height + board.cursor.column);
    else if ("+=-".includes(key)) board.zoom.step(key === "-" ? -1 : 1);
    else return;
    view.root.classList.add("by-keyboard");
    event.preventDefault();
  });
}

/**
 * Call an action for its key, unless the user is typing or a dialog is open.
 * @param {Record<string, () => unknown>} actions by key, with "ctrl+" before it if that is held
 */
export function listenToShortcuts(actions) {
  document.addEventListener("keydown", (event) => {
    const typing = "textarea, select, dialog, input:not([type=radio], [type=checkbox])";
    if (event.altKey || (event.target instanceof Element && event.target.closest(typing))) return;
    const held = event.ctrlKey || event.metaKey ? `ctrl+${event.shiftKey ? "shift+" : ""}` : "";
    const action = actions[held + event.key.toLowerCase()];
    if (!action) return;
    event.preventDefault();
    action();
  });
}

/** The usual keys for undo and redo. @param {() => unknown} undo @param {() => unknown} redo */
export function historyKeys(undo, redo) {
  return { u: undo, "ctrl+z": undo, y: redo, "ctrl+y": redo, "ctrl+shift+z": redo };
}

/**
 * With `carrying`, the mark under the cursor is drawn along the way.
 * @param {import("./board.js").Board} board
 * @param {[number, number]} step
 * @param {boolean} carrying
 */
function move(board, [down, right], carrying) {
  const { game, cursor } = board;
  const row = Math.min(Math.max(cursor.row + down, 0), game.height - 1);
  const column = Math.min(Math.max(cursor.column + right, 0), game.width - 1);
  const mark = game.cells[cursor.row * game.width + cursor.column];
  board.moveCursor({ row, column });
  board.view.reveal(board.cursor);
  if (!carrying || mark === UNKNOWN) return;
  const free = game.between(cursor, board.cursor).filter((index) => !isInked(game.cells[index]));
  board.commit(free.map((index) => [index, mark]));
}
