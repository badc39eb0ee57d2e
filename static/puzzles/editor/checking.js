/** The live verdict on a draft: the cells in doubt and their repairs, or the clues under suspicion. */

import { get, pause, post } from "../../site/api.js";
import { byId, causeOf, element, say } from "../../site/dom.js";
import { gettext, listed, sentences } from "../../site/language.js";
import { Game } from "../board/game.js";
import { FILLED, UNKNOWN } from "../board/marks.js";
import { named } from "../terms.js";
import { cluesOf, inksUsed, isBlank, puzzleOf, recoloured } from "./design.js";
import { corrected, linesBlamed, whyUnsound, wordsForSuspect } from "./suspects.js";
import { blankGrid } from "./transforms.js";

/** @typedef {import("./suspects.js").Suspect} Suspect */
/** In black and white a cell has no mark, and is flipped. @typedef {[row: number, column: number, mark?: string][]} Repair */
/** @typedef {import("../../site/api.js").Schemas["ReviewOut"] & {repairs?: Repair[], suspects?: Suspect[], head_start?: number, advice?: string[]}} Review */

/** How long the author must have paused, in milliseconds. */
const PATIENCE = 250;

export class Checker {
  /** Cells to ring when the verdict comes, such as those that a converter changed. @type {(number | string | undefined)[][]} */
  singledOut = [];
  /** The puzzle that the verdict is about. */
  #about = "";
  #asking = new AbortController();

  /** @param {import("./canvas.js").Canvas} canvas */
  constructor(canvas) {
    this.canvas = canvas;
    this.draft = canvas.draft;
    this.draft.addEventListener("change", () => this.#check());
    addEventListener("online", () => this.#check());
  }

  /** Show why typed clues cannot be read, in place of a verdict. With no cause, go on checking.
   * @param {string} cause */
  hold(cause) {
    if (cause) {
      this.#asking.abort();
      this.#about = "";
      tell("none", gettext("Cannot read the clues"), cause);
    } else if (!this.#about) this.#check();
  }

  async #check() {
    const { design } = this.draft;
    const puzzle = puzzleOf(design);
    if (JSON.stringify(puzzle) === this.#about) return;
    this.#about = JSON.stringify(puzzle);
    this.#asking.abort();
    this.#asking = new AbortController();
    const { signal } = this.#asking;
    this.singledOut = [];
    this.canvas.board.overlay.clear();
    this.canvas.board.zoom.release();
    if (isBlank(design))
      return tell(
        "blank",
        gettext("Nothing yet"),
        gettext("Draw on the grid, and it is checked as you go."),
      );
    tell("checking", gettext("Checking…"), "");
    try {
      await pause(PATIENCE);
      if (signal.aborted) return;
      const { job, ...first } = await post("/checks", puzzle, { signal });
      /** @type {Review} */
      let review = first;
      for (; job && !signal.aborted; await pause(1000)) {
        tell(
          "checking",
          gettext("Still checking…"),
          gettext("This is a hard one. It gets half a minute more."),
        );
        const status = await get("/checks/{job}", { job, signal });
        review = { ...review, ...status.result };
        if (status.finished || !status.worker_alive) break;
      }
      if (!signal.aborted) this.#show(review);
    } catch (error) {
      if (signal.aborted) return;
      this.#about = "";
      tell("failed", gettext("Not checked"), causeOf(error));
    }
  }

  /** @param {Review} review */
  #show(review) {
    const { draft } = this;
    tell(review.verdict, ...wordsFor(review, cluesOf(draft.design), !draft.design.clues));
    if (review.verdict === "unique" && review.head_start !== undefined) {
      const share = gettext("Head start: {percent}% of the picture is given away.", {
        percent: Math.round(100 * review.head_start),
      });
      say("head-start", sentences(share, ...(review.advice ?? [])));
    }
    const { overlay } = this.canvas.board;
    overlay.cells(review.doubtful, "doubtful");
    overlay.cells(this.singledOut, "fresh");
    const { suspects = [], repairs = [], solutions } = review;
    const together = suspects[0]?.slip === "several";
    byId("repairs").replaceChildren(
      ...(draft.design.clues ? [] : repairs).map((repair) => this.#offerRepair(repair)),
      ...(together ? [suspects] : suspects.slice(0, 3).map((each) => [each])).map((each) =>
        this.#offerCorrection(each),
      ),
      ...(draft.design.clues && solutions.length ? [this.#offerSolution(solutions[0])] : []),
    );
    if (suspects.length) overlay.lines(linesBlamed(suspects[0], cluesOf(draft.design)));
  }

  /** @param {Repair} repair */
  #offerRepair(repair) {
    const { design } = this.draft;
    const { overlay, palette } = this.canvas.board;
    const [only] = inksUsed(design);
    /** @type {[number, number, string][]} */
    const marks = repair.map(([row, column, mark]) => {
      const flipped = design.grid[row][column] === UNKNOWN ? only : UNKNOWN;
      return [row, column, mark === FILLED ? only : (mark ?? flipped)];
    });
    const [[row, column, mark]] = marks;
    const place = { row: row + 1, column: column + 1, ink: palette.nameOf(mark) };
    const first =
      {
        [UNKNOWN]: gettext("Erase row {row}, column {column}", place),
        [FILLED]: gettext("Fill row {row}, column {column}", place),
      }[mark] ?? gettext("Paint row {row}, column {column} in {ink}", place);
    return this.#offer(
      marks.length > 1
        ? gettext("{change}, and {more} more", { change: first, more: marks.length - 1 })
        : first,
      () => overlay.point(marks),
      () => {
        const game = Game.of(design.grid);
        game.play(game.changesFor(marks));
        this.draft.edit(() => ({ grid: game.rows() }));
        this.singledOut = marks;
      },
    );
  }

  /** @param {Suspect[]} suspects which mend the clues together */
  #offerCorrection(suspects) {
    const clues = cluesOf(this.draft.design);
    const mended = suspects.reduce(corrected, clues);
    return this.#offer(
      listed(suspects.map((suspect) => wordsForSuspect(suspect, clues))),
      () => this.canvas.board.overlay.lines(suspects.flatMap((each) => linesBlamed(each, clues))),
      () =>
        this.draft.edit(() => ({
          clues: mended,
          grid: blankGrid(mended.columns.length, mended.rows.length),
        })),
    );
  }

  /** Whoever types clues may want to solve them, so their picture shows only when asked for.
   * @param {string[]} solution */
  #offerSolution(solution) {
    const { design } = this.draft;
    // With one ink, the server answers in black and white.
    const grid = recoloured(solution, FILLED, design.palette ? inksUsed(design)[0] : FILLED);
    return this.#offer(
      gettext("Show the solution, and edit it"),
      () => {},
      () => this.draft.edit(() => ({ grid })),
    );
  }

  /** @param {string} label @param {() => void} point shows where @param {() => void} accept */
  #offer(label, point, accept) {
    const button = element("button", {}, label);
    for (const name of ["pointerenter", "focus"]) button.addEventListener(name, point);
    button.addEventListener("click", () => {
      accept();
      byId("verdict-title").focus({ preventScroll: true });
    });
    return button;
  }
}

/** @param {string} state @param {string} title @param {string} text */
function tell(state, title, text) {
  byId("verdict").dataset.state = state;
  byId("verdict-title").textContent = title;
  byId("verdict-text").textContent = text;
  byId("repairs").replaceChildren();
  say("head-start");
}

/** @param {Review} review @param {import("../saves/drafts.js").Clues} clues
 * @param {boolean} drawn @returns {[string, string]} */
function wordsFor({ verdict, difficulty, techniques, repairs, suspects }, clues, drawn) {
  const doubt = sentences(
    gettext("Line logic leaves the hatched cells open."),
    Boolean(repairs?.length && drawn) && gettext("The smallest repairs that we found:"),
  );
  if (verdict === "multiple") return [gettext("Multiple solutions"), doubt];
  if (difficulty === "search") return [gettext("Unique, but it needs guessing"), doubt];
  if (verdict === "unique")
    return [
      gettext("Unique, and {level}", { level: named(difficulty ?? "") }),
      gettext("It takes {techniques}.", { techniques: listed(techniques.map(named)) }),
    ];
  if (verdict !== "none")
    return [gettext("Undecided"), sentences(gettext("The solver ran out of time."), doubt)];
  /** @type {Record<string, string>} */
  const advices = {
    none: gettext("No single slip explains it. Check the clues against their source."),
    other: gettext("No single slip explains it. Each of these would give it a solution:"),
    several: gettext("No single slip explains it. All of these together mend it:"),
  };
  const advice = advices[suspects?.[0]?.slip ?? "none"] ?? gettext("The likeliest slips:");
  const why = whyUnsound(clues) || gettext("No grid meets all of these clues.");
  return [gettext("Impossible"), sentences(why, advice)];
}
