/** A position to find one step in, checked mark by mark. */

import { all, counted } from "../../site/dom.js";
import { Board } from "../board/board.js";
import { FILLED, Game, isInked } from "../board/game.js";
import { clearOverlay, showCells, showPlace, showReason } from "../board/overlay.js";
import { chosenTool } from "../board/toolbar.js";

/**
 * @typedef {object} Task
 * @property {number[][]} rows
 * @property {number[][] | null} columns
 * @property {string[]} board
 * @property {string[]} certain
 * @property {import("../board/overlay.js").Step} step
 */

export class Practice {
  /** @type {Board | undefined} */
  board;

  /** @param {HTMLElement} root holds a board, the tools and a place for feedback */
  constructor(root) {
    this.root = root;
    this.feedback = all("[data-feedback]", root)[0];
  }

  /** @param {Task} task @param {() => void} onDone */
  set(task, onDone) {
    const focused = this.board?.view.grid === document.activeElement;
    const cursor = this.board?.cursor;
    this.board?.retire();
    const board = new Board(all("[data-board]", this.root)[0], task, Game.of(task.board), {
      tool: () => chosenTool(this.root),
      onInput: (changes) => this.#answer(board, task, changes, onDone),
    });
    this.board = board;
    if (focused && cursor && cursor.column < board.game.width) {
      board.moveCursor(cursor);
      board.view.grid.focus({ preventScroll: true });
    }
    if (task.columns) showPlace(board.view, task.step);
    this.tell("");
    return board;
  }

  /** Make the step, and say why it holds. @param {Task} task */
  solve({ step }, opening = "") {
    const { board } = this;
    if (!board) return;
    board.game.play(board.game.changesFor(step.cells));
    board.locked = true;
    board.draw();
    showReason(board.view, step);
    showCells(board.view, step.cells, "fresh");
    this.tell([opening + step.text, ...step.chain.map((link) => link.text)].join(" "));
  }

  /** @param {string} text */
  tell(text) {
    this.feedback.textContent = text;
  }

  /**
   * @param {Board} board
   * @param {Task} task
   * @param {import("../board/game.js").Change[]} changes
   * @param {() => void} onDone
   */
  #answer(board, task, changes, onDone) {
    const { game, view } = board;
    const certain = task.certain.join("");
    const made = changes.filter(([index, mark]) => isInked(mark) && !isInked(game.cells[index]));
    const wrong = made.filter(([index, mark]) => certain[index] !== mark);
    const needed = game.changesFor(task.step.cells);
    // On a whole board, a mark that is merely true of the solution has not been worked out.
    const right = made.filter(
      ([index, mark]) =>
        certain[index] === mark && (!task.columns || needed.some(([at]) => at === index)),
    );
    game.play(right);
    for (const old of all(".wrong", view.overlay)) old.remove();
    const missing = needed.filter(([index]) => !isInked(game.cells[index]));
    if (wrong.length) {
      showCells(
        view,
        wrong.map(([index]) => [Math.floor(index / game.width), index % game.width]),
        "wrong",
      );
      const [index, mark] = wrong[0];
      const opposite = `No: that cell cannot be ${mark === FILLED ? "filled" : "empty"}.`;
      this.tell(
        isInked(certain[index]) ? opposite : "Not certain: that cell could still be either.",
      );
    } else if (right.length < made.length)
      this.tell("That does not follow from this step. Stay with the marked place.");
    else if (made.length) this.tell(`Right. ${counted(missing.length, "more cell")} to find.`);
    if (missing.length) return;
    clearOverlay(view);
    onDone();
  }
}
