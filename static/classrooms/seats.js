/** The classes that a pupil is in, so that any page can lead back to them. */

import { all } from "../site/dom.js";
import { keysOf, peek, save } from "../site/storage.js";

/** One of `lesson` and `puzzle` is blank. @typedef {{id: number, lesson: string, puzzle: string}} Task */
/** @typedef {{id: number, tasks: Task[]}} Seat */

/** @type {import("../site/storage.js").Format<Seat>} */
const SEAT = { upgrades: [], isValid: isSeat };

/** @param {Seat} seat as the class's page gives it */
export function takeSeat(seat) {
  const key = `class.${seat.id}`;
  if (JSON.stringify(peek(key, SEAT)) !== JSON.stringify(seat)) save(key, SEAT, seat);
  showClassLinks();
}

/** Whether a teacher has set it. @param {string} lesson */
export function isSet(lesson) {
  return takenSeats().some(({ tasks }) => tasks.some((task) => task.lesson === lesson));
}

function takenSeats() {
  return keysOf("class").flatMap((key) => peek(key, SEAT) ?? []);
}

export function showClassLinks() {
  const seats = takenSeats();
  for (const link of all("[data-class-link]")) {
    // After a task, the way back to the class leads, in place of any next puzzle.
    const setBy = seats.filter(({ tasks }) =>
      tasks.some(({ puzzle }) => puzzle === link.dataset.after),
    );
    const [seat, ...others] = link.dataset.after ? setBy : seats;
    link.hidden = !seat;
    link.setAttribute("href", others.length ? "/classes/" : `/classes/${seat?.id}/`);
  }
}

/** @param {any} value @returns {value is Seat} */
function isSeat(value) {
  return Number.isInteger(value.id) && value.tasks.every(Boolean);
}
