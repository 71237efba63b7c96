// A download that stops is reported and tried again, and one that still moves is left alone.

import assert from "node:assert/strict";
import { test } from "node:test";
import { Browser } from "./service-worker-host.js";
import { cutOff, held, LIBRARY, SCOPE, siteOf, WASM } from "./site-server.js";

async function firstVisit(path, fault) {
  const browser = new Browser();
  browser.server.faults.set(path, fault);
  const tab = await browser.open();
  browser.server.faults.clear();
  const told = () => tab.inWords(tab.offline.reason);
  return { browser, tab, told, server: browser.server, worker: browser.registration.active };
}

test("a stalled download is named within 20 seconds, and tried again", async () => {
  const { browser, tab, told } = await firstVisit(WASM, held(2));
  await browser.pass(16);
  assert.match(told(), /The download stopped moving/);
  assert.deepEqual(await tab.storeRuntime(), { problem: "stalled" });
  await browser.pass(4);
  assert.equal(tab.offline.phase, "ready");
});

test("a download that fails between two of the page's questions is named", async () => {
  const { browser, told, worker } = await firstVisit(WASM, held(2));
  worker.delayed = [];
  await browser.pass(16);
  assert.equal(told(), "");
  await worker.delayed[0]();
  await browser.pass();
  assert.match(told(), /The download stopped moving/);
});

// Firefox ends a service worker after a minute with no event, and Chromium after five minutes in one event.
test("a slow download is never cut, and no event lasts as long", async () => {
  const slow = held(10);
  const { browser, tab, server, worker } = await firstVisit(WASM, slow);
  assert.equal(worker.state, "activated");
  for (let piece = 1; piece < 10; piece++) {
    const { fraction } = tab.offline;
    await browser.pass(14);
    assert.ok(worker.messageTimes.at(-1) >= browser.seconds - 5);
    slow.sendMore();
    await browser.pass();
    assert.ok(tab.offline.fraction > fraction);
  }
  assert.equal(tab.offline.phase, "ready");
  assert.ok(worker.longestEventSeconds <= 5);
  assert.equal(server.log.filter((path) => path === WASM).length, 1);
});

test("a service worker that is ended midway is asked again", async () => {
  const { browser, tab, told, worker } = await firstVisit(WASM, held(2));
  worker.stop();
  await browser.pass(21);
  assert.match(told(), /did not answer/);
  await browser.pass(4);
  assert.equal(tab.offline.phase, "ready");
});

const RESUMES = {
  "by itself": (browser, tab) => browser.pass(4).then(() => tab),
  "once online": (browser, tab) => tab.goOnline() && browser.pass().then(() => tab),
  "on reload": (browser, tab) => tab.close() ?? browser.open(),
};
for (const [when, resume] of Object.entries(RESUMES)) {
  test(`an interrupted first load fetches only the rest, ${when}`, async () => {
    const { browser, tab, told, server } = await firstVisit(LIBRARY, cutOff);
    assert.match(told(), /cut short/);
    browser.httpCache.clear();
    server.log = [];
    assert.equal((await resume(browser, tab)).offline.phase, "ready");
    assert.ok(server.log.includes(LIBRARY) && !server.log.includes(WASM));
  });
}

for (const build of ["old", "next"]) {
  test(`an evicted cache is filled again, from a server that has the ${build} version`, async () => {
    const { browser, tab, server } = await firstVisit();
    tab.close();
    browser.caches.stored.clear();
    browser.httpCache.clear();
    server.site = siteOf(build);
    const later = await browser.open();
    await browser.pass();
    assert.deepEqual([later.offline.phase, later.offline.update === "ready"], ["ready", false]);
    server.isUp = false;
    assert.equal(await browser.get("./"), build);
    assert.ok(await later.hasRuntime());
  });
}

test("mending fetches a damaged file and no other", async () => {
  const { browser, tab, server } = await firstVisit();
  browser.caches.stored.get(`gridshift ${SCOPE} old`).set(SCOPE + LIBRARY, "Damaged");
  browser.httpCache.clear();
  server.log = [];
  const { damaged, isWhole } = await tab.mendStoredFiles();
  assert.deepEqual([damaged, isWhole, server.log], [true, true, [LIBRARY]]);
});

test("a full disk is named, and the engine is left to fetch its own runtime", async () => {
  const browser = new Browser();
  browser.caches.isFull = true;
  const tab = await browser.open();
  assert.match(tab.inWords(tab.offline.reason), /not enough free space/);
  assert.deepEqual(await tab.storeRuntime(), { isStored: false });
});
