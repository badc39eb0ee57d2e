/** Watching a path being traced. */

import { all, stillness } from "../site/dom.js";

const MILLISECONDS_PER_EDGE = 70;
const LONGEST = 20_000;

/** @param {ParentNode} within */
function trace(within) {
  for (const walk of within.querySelectorAll(".walk")) {
    if (!(walk instanceof SVGPathElement)) continue;
    const length = walk.getTotalLength();
    const strokeDasharray = `${length} ${length}`;
    const frames = [length, 0].map((offset) => ({ strokeDasharray, strokeDashoffset: offset }));
    walk.animate(frames, Math.min(length * MILLISECONDS_PER_EDGE + 400, LONGEST));
  }
}

for (const button of all("[data-trace]")) button.addEventListener("click", () => trace(document));

// Motion that nobody asked for waits until it can be seen, and only if motion is welcome.
const watcher = new IntersectionObserver((sightings) => {
  for (const { target } of sightings.filter((sighting) => sighting.isIntersecting)) {
    watcher.unobserve(target);
    if (!stillness.matches) trace(target);
  }
});
for (const figure of all("[data-traced]")) watcher.observe(figure);
