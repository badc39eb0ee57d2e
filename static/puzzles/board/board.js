/** A playable board: a game, its view, and the input between them. Every page's board is one. */

import { FILLED, UNKNOWN } from "./game.js";
import { listenToKeys } from "./keyboard.js";
import { judge, meets } from "./lines.js";
import { Pointer } from "./pointer.js";
import { BoardView, MARK_NAMES } from "./view.js";
import { Zoom } from "./zoom.js";

/** @typedef {import("./game.js").Change} Change */
/** @typedef {import("./game.js").Game} Game */
/** @typedef {import("./view.js").Clues} Clues */
/**
 * @typedef {object} Options
 * @property {() => string} tool the mark that a click makes, or PAN
 * @property {(changes: Change[]) => void} onInput what the user has asked for; nothing is played yet
 * @property {() => void} onStrike
 * @property {boolean} strikes whether clues are struck out when they are certain
 * @property {boolean} showsBreaks
 * @property {number} spareClues numbers to leave room for, where the clues will change
 */

export class Board {
  cursor = { row: 0, column: 0 };
  locked = false;
  /** The numbers that the player has struck out, or restored, as "line:block". @type {Set<string>} */
  toggled = new Set();
  /** @type {Map<number, string>} */
  #previewed = new Map();
  /** @type {(number[] | undefined)[]} */
  #lines = [];
  #frame = 0;
  #listening = new AbortController();

  /** @param {HTMLElement} root @param {Clues} clues @param {Game} game @param {Partial<Options>} options */
  constructor(root, clues, game, options = {}) {
    this.game = game;
    /** @type {Options} */
    this.options = {
      tool: () => FILLED,
      onInput: () => {},
      onStrike: () => {},
      strikes: false,
      showsBreaks: false,
      spareClues: 0,
      ...options,
    };
    this.view = new BoardView(root, game.width, game.height);
    this.zoom = new Zoom(this.view);
    this.drawn = game.cells.map(() => UNKNOWN);
    new Pointer(this, this.#listening.signal);
    listenToKeys(this);
    for (const side of [this.view.rowClues, this.view.columnClues]) {
      side.addEventListener("click", (event) => this.#strike(event));
    }
    this.setClues(clues);
    this.draw(true);
  }

  /** Stop listening, before another board takes this one's place. */
  retire() {
    this.#listening.abort();
    cancelAnimationFrame(this.#frame);
  }

  /** @param {Clues} clues */
  setClues(clues) {
    [...clues.rows, ...(clues.columns ?? [])].forEach((clue, line) => {
      if (this.#lines[line]?.join() !== clue.join()) this.view.setClue(line, clue);
      this.#lines[line] = clue;
    });
    this.view.root.classList.toggle("lone-line", !clues.columns);
    this.zoom.makeRoom(clues, this.options.spareClues);
  }

  /** @param {number} line */
  marksOf(line) {
    return this.game.line(line).map((index) => this.game.cells[index]);
  }

  /** @param {number} line */
  isMet(line) {
    return meets(this.#lines[line] ?? [], this.marksOf(line));
  }

  /** Any grid that meets the clues wins. */
  get solved() {
    return this.#lines.every((_, line) => this.isMet(line));
  }

  /** The lines that visibly break their clues. */
  get broken() {
    return this.#lines.flatMap((clue, line) =>
      judge(clue ?? [], this.marksOf(line)).broken ? line : [],
    );
  }

  /** Show a stroke that is not yet a move. @param {Change[]} changes */
  preview(changes) {
    this.#previewed = new Map(changes);
    this.#frame ||= requestAnimationFrame(() => this.draw());
  }

  /** @param {Change[]} changes */
  commit(changes) {
    if (this.locked || !changes.length) return;
    this.options.onInput(changes);
    this.draw();
    const names = changes.map(([index]) => MARK_NAMES[this.game.cells[index]]);
    const lines = this.game.linesThrough(changes[0][0]).map((line) => this.#news(line));
    this.view.voice.textContent = [
      names.length > 1 ? `${names.length} cells ${names[0]}.` : `${names[0]}.`,
      ...lines,
    ]
      .join(" ")
      .trim();
  }

  /** @param {import("./game.js").Place} place */
  moveCursor(place) {
    this.cursor = place;
    this.view.highlight(place);
    this.#describeCursor();
  }

  /** Tell a screen reader a whole line. @param {number} line */
  readOut(line) {
    const runs =
      this.marksOf(line)
        .join("")
        .match(/(.)\1*/g) ?? [];
    const marks = runs.map((run) => `${run.length} ${MARK_NAMES[run[0]]}`).join(", ");
    this.view.voice.textContent = `${this.#name(line)}, clue ${this.#spell(line)}: ${marks}.`;
  }

  /** Bring the view up to date. It touches only the cells and clues that changed, unless told to. */
  draw(allClues = false) {
    cancelAnimationFrame(this.#frame);
    this.#frame = 0;
    const changed = new Set(allClues ? this.#lines.keys() : []);
    this.game.cells.forEach((played, index) => {
      const mark = this.#previewed.get(index) ?? played;
      if (mark === this.drawn[index]) return;
      this.drawn[index] = mark;
      this.view.setMark(index, mark);
      for (const line of this.game.linesThrough(index)) changed.add(line);
    });
    for (const line of changed) this.#judge(line);
    this.#describeCursor();
  }

  /** @param {number} line */
  #judge(line) {
    const clue = this.#lines[line];
    if (!clue) return;
    const marks = this.game.line(line).map((index) => this.drawn[index]);
    const { broken, complete } = judge(clue, marks);
    const certain = clue.length ? complete : [!broken];
    const struck = certain.map(
      (done, block) => (done && this.options.strikes) !== this.toggled.has(`${line}:${block}`),
    );
    this.view.setJudgement(line, struck, broken && this.options.showsBreaks);
  }

  /** @param {Event} event */
  #strike({ target }) {
    if (this.locked || !(target instanceof HTMLSpanElement) || !target.parentElement) return;
    const line = Number(target.parentElement.dataset.line);
    const key = `${line}:${[...target.parentElement.children].indexOf(target)}`;
    if (!this.toggled.delete(key)) this.toggled.add(key);
    this.#judge(line);
    this.options.onStrike();
  }

  #describeCursor() {
    const { row, column } = this.cursor;
    const state = MARK_NAMES[this.game.cells[row * this.game.width + column]];
    const across = `Row ${row + 1}, column ${column + 1}, ${state}. Row clue ${this.#spell(row)}.`;
    const line = this.game.height + column;
    this.view.setCursor(
      this.cursor,
      this.#lines[line] ? `${across} Column clue ${this.#spell(line)}.` : across,
    );
  }

  /** What a sighted player would notice about a line. @param {number} line */
  #news(line) {
    if (this.view.clues[line].classList.contains("broken"))
      return `${this.#name(line)} breaks its clue.`;
    return this.options.strikes && this.isMet(line) ? `${this.#name(line)} is complete.` : "";
  }

  /** @param {number} line */
  #name(line) {
    return line < this.game.height ? `Row ${line + 1}` : `Column ${line - this.game.height + 1}`;
  }

  /** @param {number} line */
  #spell(line) {
    return this.#lines[line]?.join(", ") || "0";
  }
}
