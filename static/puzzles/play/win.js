/** What a win shows, records and asks. */

import { request } from "../../site/api.js";
import { all, byId, capitalised, causeOf, clock, counted, say } from "../../site/dom.js";
import { peek, save } from "../../site/storage.js";
import { bests, isWin, streak } from "../saves.js";

/** @typedef {import("./session.js").Session} Session */

/** @param {Session} session */
export function connectWin(session) {
  const { puzzle } = session;
  const title = [...puzzle.secretTitle].reverse().join("");
  const kind = `${puzzle.width}×${puzzle.height} ${puzzle.difficulty}`;

  function show() {
    byId("win").hidden = !session.won;
    byId("playing").hidden = session.won;
    session.board.view.root.classList.toggle("clean", session.won);
    if (!session.won) return;
    byId("win-title").textContent = title ? `Solved: ${title}` : "Solved";
    byId("win-time").textContent = session.timed ? clock(session.seconds) : "Not timed";
    byId("win-hints").textContent = session.hints ? String(session.hints) : "None";
    session.board.zoom.fit();
  }

  function record() {
    const seconds = session.timed && !session.peeked ? session.seconds : null;
    const best =
      seconds !== null && !session.hints && seconds < (bests().get(kind)?.seconds ?? Infinity);
    /** @type {import("../saves.js").Win} */
    const win = {
      ...{ id: puzzle.id, title, kind, seconds, hints: session.hints, day: puzzle.day },
      picture: session.game.rows().map((row) => row.replaceAll("x", ".")),
      wonAt: Date.now(),
    };
    try {
      if (!peek(`win.${puzzle.id}`, isWin)) save(`win.${puzzle.id}`, win);
    } catch (error) {
      say("storage-message", causeOf(error));
    }
    const news = [
      best ? `A personal best for ${kind}.` : "",
      puzzle.day && streak() ? `Your streak: ${counted(streak(), "day")}.` : "",
    ];
    say("win-news", news.join(" ").trim());
    say("thanks");
    byId("rating").hidden = false;
    byId("win-title").focus({ preventScroll: true });
    byId("win-title").scrollIntoView({ block: "nearest" });
  }

  /** @param {string} feel */
  async function rate(feel) {
    const seconds = session.timed ? Math.round(session.seconds) : null;
    byId("rating").hidden = true;
    try {
      await request(`puzzles/${puzzle.id}/rating`, { feel, seconds, hints: session.hints });
      say("thanks", `${capitalised(feel)}. Thank you.`);
    } catch (error) {
      byId("rating").hidden = false;
      say("thanks", causeOf(error));
    }
  }

  for (const button of all("[data-feel]"))
    button.addEventListener("click", () => rate(button.dataset.feel ?? ""));
  session.addEventListener("change", show);
  session.addEventListener("win", record);
  show();
}
