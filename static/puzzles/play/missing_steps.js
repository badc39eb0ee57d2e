/** A busy site sends a page without the steps for its offline hints, and they follow. */

import { get, pause } from "../../site/api.js";
import { byId } from "../../site/dom.js";

/** In milliseconds, at least. Each page waits up to twice that, so that a crowd spreads out. */
const LATER = 30_000;

/** @param {string} id */
export async function fetchMissingSteps(id) {
  for (let wait = LATER; byId("steps").textContent === "[]"; wait *= 2) {
    await pause(wait * (1 + Math.random()));
    const found = await get("/puzzles/{puzzle_id}/steps", { puzzle_id: id }).catch(() => null);
    if (found) byId("steps").textContent = JSON.stringify(found.steps);
  }
}
