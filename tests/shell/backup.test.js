import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { Device, LIGHTS, NODES } from "./device.js";
import { ROOT, until } from "./support.js";

const SAMPLE = JSON.parse(readFileSync(`${ROOT}tests/fixtures/records-2.json`, "utf8"));

const fileOf = (content) => new File([JSON.stringify(content)], "backup.json");
const contentOf = async ({ file }) => JSON.parse(await file.text());
const codesIn = ({ records }) =>
  Object.values(records)
    .flatMap(({ code }) => code ?? [])
    .sort();

/** A backup of one move on each of many boards, which fills several pages and slices. */
async function longBackup(t, boards) {
  const device = new Device(t);
  const tab = await device.openTab();
  await (await tab.open({ game: "light-grid", board: "000/000/001" })).type("A1");
  const attempt = Object.entries(await device.records()).find(([key]) => key.includes("|attempt|"));
  const copies = Array.from({ length: boards - 1 }, (_, number) => {
    const board = (2 ** 15 + number).toString(2).match(/.{4}/g).join("/");
    return attempt.map((text) => text.replace("000/000/001", board));
  });
  await device.store(Object.fromEntries(copies));
  return contentOf(await tab.makeBackup());
}

for (const phase of ["ready", "failed"]) {
  test(`a backup made with the engine ${phase} restores, with its damage set aside`, async (t) => {
    const old = new Device(t);
    await old.store({ ...SAMPLE, "introduced|node-shift": "{\ufffd", "introduced|colour-sort": '{"v":1}' });
    const tab = await old.openTab();
    tab.python.phase = phase;
    const { file, whole } = await tab.makeBackup();
    assert.deepEqual(
      [file.name, whole, tab.requests.length > 0],
      ["gridshift-2026-12-25.json", true, phase === "ready"],
    );
    const device = new Device(t);
    assert.match(
      await (await device.openTab()).restoreBackup(file, () => {}),
      /^Restored .*: 2 saved items\.$/,
    );
    assert.deepEqual(await device.codes(), await old.codes());
  });
}

test("with full storage a backup has both the stored and the unsaved moves", async (t) => {
  const device = new Device(t);
  const tab = await device.openTab();
  await (await tab.open(NODES)).type("rA1");
  const board = await tab.open(LIGHTS);
  await board.type("A1");
  device.failure = "QuotaExceededError";
  await board.type("B2");
  const backup = await tab.makeBackup();
  assert.deepEqual([backup.whole, codesIn(await contentOf(backup))], [true, ["A1 B2", "rA1"]]);
});

test("with storage denied a backup says that it has only this visit", async (t) => {
  const device = Object.assign(new Device(t), { failure: "SecurityError" });
  const tab = await device.openTab();
  await (await tab.open(LIGHTS)).type("A1");
  const backup = await tab.makeBackup();
  assert.deepEqual(
    [tab.banners(), backup.file.name],
    [["not-saving"], "gridshift-2026-12-25-this-visit.json"],
  );
  assert.deepEqual([backup.whole, codesIn(await contentOf(backup))], [false, ["A1"]]);
});

test("storage that cannot be read gives no backup, unless some play is unsaved", async (t) => {
  const device = new Device(t);
  const tab = await device.openTab();
  const board = await tab.open(LIGHTS);
  device.failure = "UnknownError";
  await assert.rejects(tab.makeBackup(), /No backup was made/);
  device.failure = "";
  const release = await device.hang();
  await device.pastDeadline(() => board.type("A1"));
  const backup = await tab.makeBackup();
  assert.deepEqual([backup.whole, codesIn(await contentOf(backup))], [false, ["A1"]]);
  await release();
  await tab.settled();
});

test("a long restore is refused whole for one edit, and lets moves pass", async (t) => {
  const backup = await longBackup(t, 410);
  const device = new Device(t);
  const tab = await device.openTab();
  const edited = structuredClone(backup);
  Object.values(edited.records).findLast((record) => record.code).code = "Z9";
  await assert.rejects(
    tab.restoreBackup(fileOf(edited), () => {}),
    /nothing was changed.*damaged or edited/,
  );
  assert.deepEqual(await device.records(), {});

  const board = await tab.open(LIGHTS);
  let percent = 0;
  const restoring = tab.restoreBackup(fileOf(backup), (now) => {
    percent = now;
  });
  await until(() => percent);
  await board.type("B2");
  assert.ok(percent < 100);
  assert.equal(await restoring, "Restored 410 attempts.");
  assert.deepEqual(await device.codes(), [...Array(410).fill("A1"), "B2"]);
});

test("a restore stops when storage is full, and a second one brings the rest", async (t) => {
  const file = fileOf(await longBackup(t, 100));
  const device = new Device(t);
  const tab = await device.openTab();
  const fill = () => Object.assign(device, { failure: "QuotaExceededError" });
  await assert.rejects(tab.restoreBackup(file, fill), /stopped part way/);
  device.failure = "";
  await tab.restoreBackup(file, () => {});
  assert.deepEqual([tab.banners(), (await device.codes()).length], [[], 100]);
});

test("a restore waits out a hang", async (t) => {
  const file = fileOf(await longBackup(t, 100));
  const device = new Device(t);
  const tab = await device.openTab();
  const release = await device.hang();
  const [restoring] = await device.pastDeadline(() => [tab.restoreBackup(file, () => {})]);
  await until(tab.isLate);
  await release();
  assert.equal(await restoring, "Restored 100 attempts.");
  assert.deepEqual([tab.banners(), (await device.codes()).length], [[], 100]);
});
