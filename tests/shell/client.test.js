import assert from "node:assert/strict";
import { test } from "node:test";
import { Device, LIGHTS } from "./device.js";

test("a move is one request to the engine and one trip to storage", async (t) => {
  const device = new Device(t);
  const tab = await device.openTab();
  const board = await tab.open(LIGHTS);
  await board.type("A1");
  await tab.call("today", {});
  [device.transactions, tab.requests] = [[], []];
  await board.type("B2");
  assert.deepEqual([device.transactions, tab.requests.length], [["readwrite"], 1]);
  assert.deepEqual(await device.codes(), ["A1 B2"]);
});

test("a move heeds a record that changed after the last move", async (t) => {
  const device = new Device(t);
  const board = await (await device.openTab()).open(LIGHTS);
  await board.type("A1");
  await board.type("B2");
  await device.store({ settings: '{"v":1,"hard":true,"hard_spells":1}' });
  await assert.rejects(board.act({ kind: "undo" }), /Hard mode has no undo/);
  assert.deepEqual(await device.codes(), ["A1 B2"]);
});

test("two tabs that move at once keep both games", async (t) => {
  const device = new Device(t);
  const boards = [await (await device.openTab()).open(LIGHTS), await (await device.openTab()).open(LIGHTS)];
  for (let moves = 0; moves < 3; moves++) await Promise.all([boards[0].type("A1"), boards[1].type("A2")]);
  assert.deepEqual(await device.codes(), ["A1 A1 A1", "A2 A2 A2"]);
});

test("a refusal reaches the caller in words", async (t) => {
  const tab = await new Device(t).openTab();
  await assert.rejects(tab.open({ game: "light-grid", board: "12" }), tab.Refusal);
});

test("help is given only after the player agrees", async (t) => {
  const tab = await new Device(t).openTab();
  const board = await tab.open(LIGHTS);
  await assert.rejects(board.act({ kind: "hint" }), tab.Cancelled);
  assert.ok(!tab.requests.some((request) => request.agreed));
  tab.agrees = true;
  await board.act({ kind: "hint" });
  assert.ok(tab.requests.at(-1).agreed);
});

test("a search that is stopped is cancelled in the engine", async (t) => {
  const tab = await new Device(t).openTab();
  const place = { game: "node-shift", board: "RuBuBuBu/WdWrBlWu/BrWlRdBu/WuBdWrRl" };
  await assert.rejects(tab.call("table.prove", { place }, { signal: AbortSignal.abort() }), tab.Cancelled);
  assert.ok("cancel" in tab.requests.at(-1));
});
