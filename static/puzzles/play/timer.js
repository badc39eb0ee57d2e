/** The clock. It runs from the first move, while the page is in view and the game is not over. */

import { byId, clock } from "../../site/dom.js";
import { settings } from "./settings.js";

// A longer gap between ticks means that the machine was asleep.
const LONGEST_TICK = 2;

/** @param {import("./session.js").Session} session */
export function startTimer(session) {
  let last = performance.now();
  const started = () => session.game.history.length > 0 && !session.won;

  function tick() {
    const now = performance.now();
    if (started() && !document.hidden && !session.board.locked) {
      if (settings.timer) session.seconds += Math.min((now - last) / 1000, LONGEST_TICK);
      else session.timed = false;
    }
    last = now;
    Object.assign(byId("timer"), { textContent: clock(session.seconds), hidden: !settings.timer });
  }

  setInterval(tick, 200);
  document.addEventListener("visibilitychange", () => {
    last = performance.now();
    if (document.hidden && started()) session.save();
  });
  tick();
}
