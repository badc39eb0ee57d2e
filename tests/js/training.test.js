import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { gunzipSync } from "node:zlib";
import { choose, luckOf } from "../../static/training/choosing.js";
import { rated } from "../../static/training/glicko.js";
import { provedSinceReset, Standing } from "../../static/training/standing.js";
import { Storm } from "../../static/training/storm.js";

const POSITIONS = gunzipSync(readFileSync("training/positions.jsonl.gz"))
  .toString()
  .trim()
  .split("\n")
  .map((line) => JSON.parse(line))
  .map((each) => ({ ...each, rating: each.first_rating, luck: luckOf(each) }));
const KEPT = POSITIONS.filter((_, at) => at % 9 === 0);

function seeded(seed) {
  return () => {
    seed = (seed * 48271) % 2147483647;
    return seed / 2147483647;
  };
}

/** `strength` gives a player's true rating on a position. One who sees no proof guesses. */
function play(strength, turns, random, technique = "") {
  const [standing, answers] = [new Standing(), []];
  for (let at = 0; standing.overall.tries < turns; at++) {
    const position = choose(KEPT, standing, technique, random);
    const sees = random() < 1 / (1 + 10 ** ((position.rating - strength(position)) / 400));
    const right = sees || random() < position.luck;
    answers.push({ ...position, position: position.id, right, at });
    standing.add(answers[at]);
  }
  return { standing, answers };
}

test("it gives the figures of Glickman's worked example", () => {
  const { rating, deviation, volatility } = rated(
    { rating: 1500, deviation: 200, volatility: 0.06 },
    [
      { rating: 1400, deviation: 30, score: 1 },
      { rating: 1550, deviation: 100, score: 0 },
      { rating: 1700, deviation: 300, score: 0 },
    ],
  );
  assert.ok(Math.abs(rating - 1464.06) < 0.02 && Math.abs(deviation - 151.52) < 0.02);
  assert.ok(Math.abs(volatility - 0.05999) < 1e-5);
});

test("players of known strength are rated within 100 points after 50 positions", (context) => {
  const random = seeded(1);
  for (const strength of [900, 1200, 1500, 1800, 2100]) {
    const errors = Array.from({ length: 100 }, () =>
      Math.abs(play(() => strength, 50, random).standing.overall.rating - strength),
    ).sort((a, b) => a - b);
    const within = errors.filter((error) => error <= 100).length;
    context.diagnostic(`${strength}: median error ${Math.round(errors[50])}, ${within}% within`);
    assert.ok(errors[50] < 65 && within >= 80, `${strength}: ${errors[50]}, ${within}%`);
  }
});

test("guessing at chains does not make an expert", () => {
  const { standing } = play(() => 1000, 20, seeded(2), "contradiction");
  assert.ok(standing.overall.rating < 1700, String(standing.overall.rating));
});

test("the weakest technique and past misses come round more often", () => {
  const strength = ({ technique }) => (technique === "glue" ? 800 : 1300);
  const [even, weak] = [() => 1300, strength].map((each) => play(each, 100, seeded(3)));
  const met = (name) => weak.answers.filter(({ technique }) => technique === name).length;
  assert.equal(weak.standing.weakest, "glue");
  assert.ok(met("glue") > 1.5 * met("joining and splitting"), "The two are rated alike.");
  const again = even.answers.filter((each, at) => {
    const last = even.answers.slice(0, at).findLast(({ position }) => position === each.position);
    assert.ok(!last?.right);
    return last;
  });
  assert.ok(again.length >= 8);
  assert.equal(even.answers.length, 100 + again.length);
});

test("every device derives the same rating, whatever else the log holds", () => {
  const { standing, answers } = play(() => 1400, 30, seeded(4));
  const junk = [
    { id: "reset.1", reset: 1 },
    { ...answers[0], position: "x", rating: Number.NaN },
  ];
  assert.deepEqual(new Standing([...junk, ...answers.toReversed()]).overall, standing.overall);
});

test("a teacher's task counts right first tries since the last reset", () => {
  const { answers } = play(() => 1400, 1, seeded(4));
  const answer = (position, right, at, reset) => ({ ...answers[0], position, right, at, reset });
  const log = [answer("a", true, 1), answer("b", false, 2), answer("b", true, 3)];
  assert.equal(provedSinceReset(log), 1);
  log.push({ id: "reset.1", reset: 1 });
  assert.equal(provedSinceReset(log), 0);
  assert.equal(provedSinceReset([...log, answer("b", true, 4, 1)]), 1);
});

test("a storm rises, rewards a run, charges for a miss and ends", () => {
  let now = 0;
  const storm = new Storm(() => now);
  const ratings = Array.from({ length: 30 }, () => storm.next(KEPT).rating);
  assert.ok(ratings[0] < 900 && ratings[29] > 1700);
  const changes = [true, true, true, true, true, false, true].map((right) => storm.answer(right));
  assert.deepEqual([changes, storm.score, storm.secondsLeft], [[0, 0, 0, 0, 5, -10, 0], 6, 175]);
  now = 175;
  assert.deepEqual([storm.answer(true), storm.score], [0, 6]);
});
