import assert from "node:assert/strict";
import { test } from "node:test";
import { load, nextTurn } from "./support.js";

async function newQueue() {
  const queue = await load(["engine/queue.js"], {}, { window: globalThis });
  const log = [];
  async function* steps(name, count) {
    for (let step = 1; step <= count; step++) {
      log.push(`${name}${step}`);
      yield;
    }
    return name;
  }
  return { ...queue, log, add: (urgency, name, count = 2) => queue.enqueue(urgency, steps(name, count)) };
}

test("input goes first, and each input finishes before the next", async () => {
  const { add, log, INPUT, WANTED, IDLE } = await newQueue();
  await Promise.all([add(IDLE, "idle"), add(WANTED, "wanted"), add(INPUT, "a"), add(INPUT, "b")]);
  assert.deepEqual(log, ["idle1", "a1", "a2", "b1", "b2", "wanted1", "wanted2", "idle2"]);
});

test("wanted jobs take turns", async () => {
  const { add, log, WANTED } = await newQueue();
  assert.deepEqual(await Promise.all([add(WANTED, "a", 3), add(WANTED, "b")]), ["a", "b"]);
  assert.deepEqual(log, ["a1", "b1", "a2", "b2", "a3"]);
});

test("a job that fails stops no other", async () => {
  const { add, enqueueInput, INPUT } = await newQueue();
  const failing = enqueueInput(() => Promise.reject(new Error("No.")));
  const next = add(INPUT, "next");
  await assert.rejects(failing, /No\./);
  assert.equal(await next, "next");
});

test("only input runs while a move is being drawn", async (t) => {
  t.mock.timers.enable({ apis: ["setTimeout"] });
  const { add, log, makeWayForDrawing, INPUT, WANTED } = await newQueue();
  makeWayForDrawing();
  const wanted = add(WANTED, "wanted", 1);
  await add(INPUT, "move", 1);
  await nextTurn();
  assert.deepEqual(log, ["move1"]);
  t.mock.timers.tick(50);
  assert.equal(await wanted, "wanted");
});
