/** One player's game of one puzzle: the board and all that is saved with it. */

import { byId, causeOf, say } from "../../site/dom.js";
import { load, PREFIX, peek, save } from "../../site/storage.js";
import { Board } from "../board/board.js";
import { CROSSED, FILLED, Game, isInked, UNKNOWN } from "../board/game.js";
import { chosenTool } from "../board/toolbar.js";
import { isGame } from "../saves.js";
import { settings } from "./settings.js";

/**
 * @typedef {object} Puzzle
 * @property {string} id
 * @property {string} label
 * @property {number} width
 * @property {number} height
 * @property {number[][]} rows
 * @property {number[][]} columns
 * @property {string} solution
 * @property {string} secretTitle backwards
 * @property {string} verdict
 * @property {string} difficulty
 * @property {string | null} day
 */

/** It sends "change" after any move, and "win" once. */
export class Session extends EventTarget {
  seconds = 0;
  timed = true;
  hints = 0;
  peeked = false;
  won = false;
  /** @type {string | null} */
  checkpoint = null;

  /** @param {Puzzle} puzzle */
  constructor(puzzle) {
    super();
    this.puzzle = puzzle;
    this.key = `game.${puzzle.id}`;
    this.game = new Game(puzzle.width, puzzle.height);
    this.board = new Board(byId("board"), puzzle, this.game, {
      tool: chosenTool,
      onInput: (changes) => this.play(changes),
      onStrike: () => this.save(),
    });
    try {
      this.#adopt(load(this.key, (value) => this.#isOurs(value)));
    } catch (error) {
      say("storage-message", `${causeOf(error)}, and this game starts afresh.`);
    }
    // The same puzzle in another tab is the same game.
    addEventListener("storage", (event) => {
      if (event.key === PREFIX + this.key)
        this.#adopt(peek(this.key, (value) => this.#isOurs(value)));
    });
  }

  /** @param {import("../board/game.js").Change[]} changes */
  play(changes) {
    const { game } = this;
    if (this.board.locked || !game.play(changes)) return;
    const filled = changes.filter(([, mark]) => mark === FILLED);
    const lines = new Set(filled.flatMap(([index]) => game.linesThrough(index)));
    const finished = settings.crosses ? [...lines].filter((line) => this.board.isMet(line)) : [];
    const open = finished
      .flatMap((line) => game.line(line))
      .filter((at) => !isInked(game.cells[at]));
    game.amend(open.map((index) => [index, CROSSED]));
    this.changed();
  }

  /** Do something to the game, unless it is over. @param {(game: Game) => unknown} act */
  alter(act) {
    if (this.board.locked) return;
    act(this.game);
    this.changed();
  }

  restart() {
    if (this.won)
      Object.assign(this, { seconds: 0, hints: 0, won: false, timed: true, peeked: true });
    this.checkpoint = null;
    this.board.toggled.clear();
    this.game.become(UNKNOWN.repeat(this.game.cells.length));
    this.board.draw(true);
    this.changed();
  }

  /** The cells that differ from the solution. With several solutions there is no telling. */
  get mistakes() {
    if (this.puzzle.verdict !== "unique") return [];
    const { solution } = this.puzzle;
    return this.game.cells.flatMap((mark, index) =>
      isInked(mark) && (mark === FILLED) !== (solution[index] === "1") ? index : [],
    );
  }

  changed() {
    const winning = !this.won && this.board.solved;
    this.won ||= winning;
    // A finished game needs no history, and storage is small.
    if (winning) Object.assign(this.game, { history: [], position: 0 });
    this.#show();
    this.save();
    if (winning) this.dispatchEvent(new Event("win"));
  }

  save() {
    const { puzzle, game, seconds, timed, hints, peeked, won, checkpoint } = this;
    /** @type {import("../saves.js").SavedGame} */
    const saved = {
      id: puzzle.id,
      label: puzzle.day ? `Daily, ${puzzle.day}` : puzzle.label,
      width: game.width,
      cells: game.cells.join(""),
      history: game.history,
      position: game.position,
      toggled: [...this.board.toggled],
      savedAt: Date.now(),
      ...{ checkpoint, seconds, timed, hints, peeked, won },
    };
    try {
      save(this.key, saved);
    } catch (error) {
      say("storage-message", causeOf(error));
    }
  }

  /** @param {any} value @returns {value is import("../saves.js").SavedGame} */
  #isOurs(value) {
    return isGame(value) && value.cells.length === this.game.cells.length;
  }

  /** @param {import("../saves.js").SavedGame | null} saved */
  #adopt(saved) {
    if (!saved) return;
    const { cells, history, position, checkpoint, seconds, timed, hints, peeked, won } = saved;
    const moved = cells !== this.game.cells.join("");
    Object.assign(this.game, { cells: [...cells], history, position });
    Object.assign(this, { checkpoint, seconds, timed, hints, peeked, won });
    this.board.toggled = new Set(saved.toggled);
    this.board.draw(true);
    if (moved) this.#show();
  }

  #show() {
    this.board.locked = this.won;
    this.board.draw();
    this.dispatchEvent(new Event("change"));
  }
}
