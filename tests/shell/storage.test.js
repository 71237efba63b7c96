import assert from "node:assert/strict";
import { test } from "node:test";
import { Device, LIGHTS, NODES } from "./device.js";

/** A tab with A1 played and stored. */
async function playing(t) {
  const device = new Device(t);
  const tab = await device.openTab();
  const board = await tab.open(LIGHTS);
  await board.type("A1");
  return { device, tab, board };
}

test("a read gives every record under a prefix, however many pages they fill", async (t) => {
  const device = new Device(t);
  const many = Object.fromEntries(Array.from({ length: 801 }, (_, number) => [`a|${number}`, `${number}`]));
  await device.store({ ...many, "b|": "other" });
  assert.deepEqual(await (await device.openTab()).readRecords(["a|", "c"]), { "a|": many, c: {} });
});

test("a commit stores nothing if one of its records has changed", async (t) => {
  const device = new Device(t);
  await device.store({ taken: "theirs" });
  const tab = await device.openTab();
  for (const was of [null, "old"]) {
    const writes = [
      { key: "free", text: "new", was: null },
      { key: "taken", text: "mine", was },
    ];
    assert.equal(await tab.commit(writes), false);
  }
  assert.deepEqual(await device.records(), { taken: "theirs" });
});

test("a stored value that is no text is set aside, and the player is told", async (t) => {
  const device = new Device(t);
  await device.store({ settings: { not: "text" } });
  const tab = await device.openTab();
  await tab.call("settings.read", {});
  const aside = Object.entries(await device.records()).filter(([key]) => key.startsWith("aside|settings"));
  assert.deepEqual(
    aside.map(([, text]) => text),
    ['{"damaged":{"not":"text"}}'],
  );
  assert.match(tab.banners().join(), /was set aside/);
});

test("a newer database is left untouched, and play goes on in memory", async (t) => {
  const device = new Device(t);
  await device.store({ settings: "newer" }, 2);
  const tab = await device.openTab();
  await (await tab.open(LIGHTS)).type("A1");
  assert.equal((await tab.open(LIGHTS)).view.moves, 1);
  assert.deepEqual([tab.banners(), await device.records()], [["newer-database"], { settings: "newer" }]);
});

for (const elsewhere of [false, true]) {
  test(`moves that did not fit are saved once there is room${elsewhere ? ", beside another tab's" : ""}`, async (t) => {
    const { device, tab, board } = await playing(t);
    device.failure = "QuotaExceededError";
    await board.type("B2");
    await tab.settled();
    assert.deepEqual([tab.banners(), await device.codes()], [["not-saving"], ["A1"]]);
    device.failure = "";
    if (elsewhere) await (await (await device.openTab()).open(LIGHTS)).type("E5");
    await board.type("C3");
    await tab.settled();
    assert.deepEqual(
      [tab.banners(), await device.codes()],
      [[], ["A1 B2 C3", ...(elsewhere ? ["A1 E5"] : [])]],
    );
  });
}

test("the launch snapshot is given up to make room for a move", async (t) => {
  const { device, tab, board } = await playing(t);
  device.failure = "QuotaExceededError";
  tab.makeRoom = () => Object.assign(device, { failure: "" });
  await board.type("B2");
  assert.deepEqual([tab.banners(), await device.codes()], [[], ["A1 B2"]]);
});

test("a win that did not fit joins the streak that another tab has stored meanwhile", async (t) => {
  const device = new Device(t);
  const [tab, yesterday] = [await device.openTab(), await device.openTab("2026-12-24")];
  device.failure = "QuotaExceededError";
  await (await tab.open(LIGHTS)).win();
  await tab.settled();
  device.failure = "";
  await (await yesterday.open({ ...LIGHTS, date: "2026-12-24" })).win();
  await (await tab.open(NODES)).type("rA1");
  await tab.settled();
  assert.deepEqual([tab.banners(), (await device.codes()).length], [[], 3]);
  assert.equal((await (await device.openTab()).call("today", {})).streak, 2);
});

test("a failed read is never taken for an empty one, and reloads only if nothing is unsaved", async (t) => {
  const { device, tab, board } = await playing(t);
  device.failure = "UnknownError";
  await assert.rejects(board.type("B2"), tab.StorageFailed);
  assert.deepEqual([tab.banners(), tab.reloads], [["unreadable"], 1]);
  device.failure = "QuotaExceededError";
  await board.type("B2");
  device.failure = "UnknownError";
  await assert.rejects(tab.open(NODES), tab.StorageFailed);
  assert.equal(tab.reloads, 1);
});

test("when a write hangs play goes on, and each move is saved once", async (t) => {
  const { device, tab, board } = await playing(t);
  const release = await device.hang();
  await device.pastDeadline(() => board.type("B2"));
  await board.type("C3");
  assert.equal((await tab.open(LIGHTS)).view.moves, 3);
  assert.deepEqual(tab.banners(), ["not-answering"]);
  await release();
  await tab.settled();
  assert.deepEqual([tab.banners(), await device.codes()], [[], ["A1 B2 C3"]]);
  await board.type("D4");
  assert.deepEqual(await device.codes(), ["A1 B2 C3 D4"]);
});

test("an undo during a hang stays undone", async (t) => {
  const { device, tab, board } = await playing(t);
  const release = await device.hang();
  await device.pastDeadline(() => board.type("B2"));
  await board.act({ kind: "undo" });
  await release();
  await tab.settled();
  assert.deepEqual(await device.codes(), ["A1"]);
});

test("what the tab that held storage wrote is kept beside the moves that waited", async (t) => {
  const { device, tab, board } = await playing(t);
  const [key, text] = Object.entries(await device.records()).find(([key]) => key.includes("|attempt|"));
  const release = await device.hang({ [key]: text.replace('"A1"', '"A1 E5"') });
  await device.pastDeadline(() => board.type("B2"));
  await board.type("C3");
  await release();
  await tab.settled();
  assert.deepEqual([tab.banners(), await device.codes()], [[], ["A1 B2 C3", "A1 E5"]]);
  await board.type("D4");
  assert.deepEqual(await device.codes(), ["A1 B2 C3 D4", "A1 E5"]);
});

test("a write that waited is merged if a record has appeared beside it", async (t) => {
  const device = new Device(t);
  const tab = await device.openTab();
  await tab.readRecords(["list|"]);
  device.failure = "QuotaExceededError";
  await tab.commit([{ key: "list|mine", text: "mine", was: null }]);
  device.failure = "";
  await device.store({ "list|theirs": "theirs" });
  const merged = [];
  await tab.catchUp(async (texts) => merged.push(texts));
  assert.deepEqual(merged, [{ "list|mine": "mine" }]);
});

test("a hang at launch lets the player play, and costs nothing that was stored", async (t) => {
  const { device, tab: earlier } = await playing(t);
  await earlier.call("settings.change", { changes: { name: "Zoë" } });
  const release = await device.hang();
  const tab = await device.openTab();
  await device.pastDeadline(() => tab.call("settings.read", {}));
  await (await tab.open(LIGHTS)).type("B2");
  await (await tab.open(NODES)).type("rA1");
  await tab.call("settings.change", { changes: { sound: true } });
  assert.deepEqual(tab.banners(), ["not-answering"]);
  await release();
  await tab.settled();
  assert.deepEqual([tab.banners(), await device.codes()], [[], ["A1", "B2", "rA1"]]);
  assert.equal((await tab.call("settings.read", {})).name, "Zoë");
});

test("a write made from a read that hung is merged, even if its own key is free", async (t) => {
  const device = new Device(t);
  const release = await device.hang({ "list|1": "stored" });
  const tab = await device.openTab();
  assert.deepEqual(await device.pastDeadline(() => tab.readRecords(["list|"])), { "list|": {} });
  await tab.commit([{ key: "length", text: "0", was: null }]);
  await release();
  await tab.settled();
  assert.equal((await device.records()).length, undefined);
  assert.deepEqual(await tab.readRecords(["list|"]), { "list|": { "list|1": "stored" } });
});
