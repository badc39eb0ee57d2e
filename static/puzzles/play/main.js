/** The play page: it ties the buttons to the session. */

import { byId, control, counted, onClick, pageData } from "../../site/dom.js";
import { historyKeys, listenToShortcuts } from "../board/keyboard.js";
import { clearOverlay, showCells } from "../board/overlay.js";
import { connectZoom, showHistory } from "../board/toolbar.js";
import { Hints } from "./hints.js";
import { connectReplay } from "./replay.js";
import { Session } from "./session.js";
import { connectSettings, settings } from "./settings.js";
import { startTimer } from "./timer.js";
import { connectWin } from "./win.js";

const session = new Session(pageData("puzzle"));
const { board, game } = session;
const hints = new Hints(session);

function showMistakes() {
  const places = session.mistakes.map((index) => [
    Math.floor(index / game.width),
    index % game.width,
  ]);
  clearOverlay(board.view);
  showCells(board.view, places, "wrong");
  return places;
}

function refresh() {
  if (settings.errors === "at once") showMistakes();
  else clearOverlay(board.view);
  showHistory(board);
  control("return").disabled = session.checkpoint === null;
}

function check() {
  if (board.locked) return;
  hints.dismiss();
  const places = showMistakes();
  const named = places.slice(0, 3).map(([row, column]) => `row ${row + 1}, column ${column + 1}`);
  if (places.length) {
    hints.tell(
      counted(places.length, "mistake"),
      `At ${named.join("; ")}${places.length > 3 ? "; and more" : ""}.`,
    );
  } else if (session.puzzle.verdict === "unique")
    hints.tell("No mistakes", "Every mark so far is right.");
  else hints.tell("Several solutions", `Lines that break their clues: ${board.broken.length}.`);
}

function rewind() {
  const from = game.position;
  session.alter(() => {
    while (game.position && session.mistakes.length) game.undo();
  });
  const undone = from - game.position;
  if (undone)
    hints.tell("Back on track", `${counted(undone, "move")} undone. Redo brings them back.`);
  else check();
}

function setCheckpoint() {
  session.alter(() => {
    session.checkpoint = game.cells.join("");
  });
  hints.tell("Checkpoint set", "Try an idea. Return brings you back to this board.");
}

const undo = () => session.alter(() => game.undo());
const redo = () => session.alter(() => game.redo());
const goBack = () => session.alter(() => session.checkpoint && game.become(session.checkpoint));
const help = () => /** @type {HTMLDialogElement} */ (byId("help")).showModal();

const buttons = {
  undo,
  redo,
  check,
  rewind,
  checkpoint: setCheckpoint,
  return: goBack,
  keys: help,
};
for (const [id, act] of Object.entries(buttons)) onClick(id, act);
onClick("restart", () => session.restart());
listenToShortcuts({
  ...historyKeys(undo, redo),
  ...{ h: () => hints.advance(), k: check, m: rewind, s: setCheckpoint, b: goBack, "?": help },
});
session.addEventListener("change", refresh);
connectZoom(() => board);
connectSettings(() => {
  Object.assign(board.options, {
    strikes: settings.strikes,
    showsBreaks: settings.errors !== "never",
  });
  board.draw(true);
  refresh();
});
connectReplay(session);
connectWin(session);
startTimer(session);
// With the board in focus, the arrow keys work at once.
board.view.grid.focus({ preventScroll: true });
board.view.highlight(null);
