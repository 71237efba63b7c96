// An update is differential, verified and offered. Whatever befalls it, one whole version starts offline.

import assert from "node:assert/strict";
import { test } from "node:test";
import { Browser } from "./service-worker-host.js";
import { captivePortal, cutOff, held, notFound, SCOPE, SCRIPT, siteOf, truncated } from "./site-server.js";

const [OLD, NEXT] = [siteOf("old"), siteOf("next")];

/** A browser that has stored the old version, and a server that has the given one. */
async function installed(site = NEXT) {
  const browser = new Browser();
  const tab = await browser.open();
  assert.equal(tab.offline.phase, "ready");
  Object.assign(browser.server, { site, log: [] });
  browser.httpCache.clear();
  return { browser, tab, server: browser.server };
}

async function assertStartsOffline(browser, site) {
  browser.server.isUp = false;
  for (const [path, text] of Object.entries(site.texts))
    if (path !== SCRIPT) assert.equal(await browser.get(path), text);
  browser.server.isUp = true;
}

test("a cold launch offline opens, although Safari's routes cannot find the page", async () => {
  const { browser } = await installed();
  await assertStartsOffline(browser, OLD);
  // Without this last route, Chromium would ask the server for the page while the worker wakes up.
  const rest = { condition: { urlPattern: { pathname: "*" } }, source: "fetch-event" };
  assert.deepEqual(browser.registration.active.routes.at(-1), rest);
});

test("a check asks for one file, and leaves later launches silent", async () => {
  const { browser, tab, server } = await installed(OLD);
  await tab.checkForUpdate();
  assert.equal(tab.offline.update, "current");
  assert.deepEqual([...new Set(server.log)], [SCRIPT]);
  assert.equal(browser.registration.updateViaCache, "all");

  server.isUp = false;
  await tab.checkForUpdate();
  assert.deepEqual([tab.offline.update, tab.offline.updateProblem], ["failed", "network"]);
});

test("only changed files are fetched, and the player chooses when they take over", async () => {
  const { browser, tab, server } = await installed();
  await tab.checkForUpdate();
  assert.equal(tab.offline.update, "ready");
  assert.deepEqual([...server.log.filter((path) => path !== SCRIPT), SCRIPT].sort(), NEXT.own.toSorted());
  await assertStartsOffline(browser, OLD);
  await tab.applyUpdate();
  await assertStartsOffline(browser, NEXT);
});

for (const [fault, problem] of [
  [cutOff, "cut"],
  [notFound, "missing"],
  [truncated, "wrong"],
  [captivePortal, "wrong"],
]) {
  for (const path of NEXT.own) {
    test(`${fault.name} at ${path} is named, leaves the old version whole, and is got over`, async () => {
      const { browser, tab, server } = await installed();
      server.faults.set(path, fault);
      await tab.checkForUpdate();
      await browser.pass();
      assert.deepEqual([tab.offline.update, tab.offline.updateProblem], ["failed", problem]);
      await assertStartsOffline(browser, OLD);

      // The HTTP cache may have kept the bad copy.
      server.faults.clear();
      await tab.checkForUpdate();
      assert.equal(tab.offline.update, "ready");
      await tab.applyUpdate();
      await assertStartsOffline(browser, NEXT);
    });
  }
}

test("a slow update keeps its service worker alive", async () => {
  const { browser, tab, server } = await installed();
  const slow = held(5);
  server.faults.set(NEXT.release.runtime.engine, slow);
  const checking = tab.checkForUpdate();
  await browser.pass();
  const worker = browser.registration.installing;
  for (let piece = 1; piece < 5; piece++) {
    await browser.pass(10);
    assert.equal(tab.offline.update, "downloading");
    assert.ok(worker.messageTimes.at(-1) > browser.seconds - 10);
    slow.sendMore();
  }
  await checking;
  assert.equal(tab.offline.update, "ready");
});

test("an old tab keeps its files and is offered the update", async () => {
  const { browser, tab } = await installed();
  const oldTab = await browser.open();
  await tab.checkForUpdate();
  await tab.applyUpdate();
  await browser.open();
  browser.server.isUp = false;
  assert.equal(await browser.get(OLD.release.worker), OLD.texts[OLD.release.worker]);
  assert.equal(oldTab.offline.update, "ready");
});

test("an update deletes the old version, and leaves other apps on the origin alone", async () => {
  const browser = new Browser();
  const others = ["notes-v1", "gridshift", `gridshift ${SCOPE}beta/ old`];
  for (const name of others) browser.caches.stored.set(name, new Map([[SCOPE, "theirs"]]));
  const tab = await browser.open();
  browser.server.site = NEXT;
  await tab.checkForUpdate();
  await tab.applyUpdate();
  assert.equal((await browser.open()).offline.update, "none");
  assert.deepEqual(await browser.caches.keys(), [...others, `gridshift ${SCOPE} next`]);
  for (const name of others) assert.deepEqual([...browser.caches.stored.get(name)], [[SCOPE, "theirs"]]);
});
