/** Stepping through a whole solution on the player's board, which is given back afterwards. */

import { api } from "../../site/api.js";
import { all, byId, causeOf, control, onClick, say } from "../../site/dom.js";
import { Game } from "../board/game.js";
import { clearOverlay, showCells, showChain, showReason } from "../board/overlay.js";
import { titleOf } from "./hints.js";

const PACE = 900;

/** @param {import("./session.js").Session} session */
export function connectReplay(session) {
  const { board, puzzle } = session;
  const slider = control("replay-step");
  /** @type {import("../board/overlay.js").Step[]} */
  let steps = [];
  let playing = 0;

  /** @param {number} wanted the number of steps taken */
  function show(wanted) {
    const taken = Math.min(Math.max(wanted, 0), steps.length);
    const step = steps[taken - 1];
    board.game = new Game(puzzle.width, puzzle.height);
    for (const { cells } of steps.slice(0, taken)) board.game.play(board.game.changesFor(cells));
    board.draw();
    clearOverlay(board.view);
    if (step?.chain.length) showChain(board.view, step.chain, step.chain.length - 1);
    else if (step) showReason(board.view, step);
    if (step) showCells(board.view, step.cells, "fresh");
    slider.value = String(taken);
    byId("replay-count").textContent = `Step ${taken} of ${steps.length}`;
    byId("replay-title").replaceChildren(step ? titleOf(step) : "A blank board");
    byId("replay-text").textContent = step ? `${step.where} ${step.text}` : "";
    if (taken === steps.length) setPlaying(false);
  }

  /** @param {boolean} on */
  function setPlaying(on) {
    clearInterval(playing);
    playing = on ? setInterval(() => show(Number(slider.value) + 1), PACE) : 0;
    control("replay-play").textContent = on ? "Pause" : "Play";
  }

  async function open() {
    try {
      if (!steps.length) steps = (await api(`puzzles/${puzzle.id}/steps`)).steps;
    } catch (error) {
      return say("storage-message", causeOf(error));
    }
    session.peeked ||= !session.won;
    session.save();
    board.locked = true;
    board.view.root.classList.remove("clean");
    byId("playing").hidden = byId("win").hidden = true;
    byId("replay").hidden = false;
    slider.max = String(steps.length);
    show(1);
    control("replay-next").focus();
  }

  session.addEventListener("change", () => {
    setPlaying(false);
    byId("replay").hidden = true;
    board.game = session.game;
    board.draw();
  });
  for (const button of all("[data-replay]")) button.addEventListener("click", open);
  slider.addEventListener("input", () => show(Number(slider.value)));
  onClick("replay-back", () => show(Number(slider.value) - 1));
  onClick("replay-next", () => show(Number(slider.value) + 1));
  onClick("replay-play", () => setPlaying(!playing));
  onClick("replay-close", () => session.changed());
}
