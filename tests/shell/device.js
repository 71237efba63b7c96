// The shell's storage and client on fake-indexeddb, talking to the real engine in CPython.

import { execFileSync, spawn } from "node:child_process";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { after } from "node:test";
import { load, nextTurn, ROOT, requirePackage, until } from "./support.js";

requirePackage("fake-indexeddb/auto");
const { openDB } = requirePackage("idb");

export const LIGHTS = { game: "light-grid", date: "2026-12-25" };
export const NODES = { game: "node-shift", date: "2026-12-25" };
export const DEADLINE_MS = 3000;

const PYTHON = process.env.PYTHON ?? "python3";
const cwd = join(ROOT, "engine");
const SERVE = `import sys, gridshift.bridge
for request in sys.stdin: print(gridshift.bridge.handle(request), flush=True)`;
const engine = spawn(PYTHON, ["-X", "utf8", "-c", SERVE], {
  cwd,
  stdio: ["pipe", "pipe", "inherit"],
});
const replies = createInterface(engine.stdout)[Symbol.asyncIterator]();
after(() => engine.stdin.end());

async function askPython(request) {
  engine.stdin.write(`${request}\n`);
  return (await replies.next()).value;
}

const MODULES = [
  "app/warnings.js",
  "engine/backup.js",
  "engine/client.js",
  "engine/queue.js",
  "engine/restore.js",
  "storage/database.js",
  "storage/records.js",
];

/** One browser's storage, which its tabs share. */
export class Device {
  indexedDB = new IDBFactory();
  /** The mode of each transaction that a tab has begun. */
  transactions = [];
  /** While it is set, a tab's transactions throw an error of this name. "QuotaExceededError" stops only writes. */
  failure = "";

  constructor(test) {
    this.timers = test.mock.timers;
    this.timers.reset();
    this.timers.enable({ apis: ["setInterval"] });
  }

  async #open(version) {
    globalThis.indexedDB = this.indexedDB;
    return openDB("gridshift", version, {
      upgrade: (database, old) => old || database.createObjectStore("records"),
    });
  }

  async records() {
    const database = await this.#open();
    const [keys, texts] = await Promise.all([database.getAllKeys("records"), database.getAll("records")]);
    database.close();
    return Object.fromEntries(keys.map((key, at) => [key, texts[at]]));
  }

  async store(records, version) {
    const database = await this.#open(version);
    await Promise.all(Object.entries(records).map(([key, text]) => database.put("records", text, key)));
    database.close();
  }

  async codes() {
    const attempts = Object.entries(await this.records()).filter(([key]) => /^board.*\|attempt\|/.test(key));
    return attempts.map(([, text]) => JSON.parse(text).code).sort();
  }

  /** Hold a transaction open, as a suspended tab does. Returns a function that ends it. */
  async hang(writesFirst = {}) {
    const database = await this.#open();
    const { store, done } = database.transaction("records", "readwrite");
    for (const [key, text] of Object.entries(writesFirst)) store.put(text, key);
    let held = true;
    const holding = (async () => {
      while (held) await store.count("none");
      await done;
      database.close();
    })();
    return () => {
      held = false;
      return holding;
    };
  }

  /** Let the deadline pass for some work that storage holds up. */
  async pastDeadline(start) {
    const before = this.transactions.length;
    const work = start();
    await until(() => this.transactions.length > before);
    await nextTurn();
    this.timers.tick(DEADLINE_MS);
    return work;
  }

  #watch(database) {
    const begin = database.transaction.bind(database);
    database.transaction = (store, mode = "readonly") => {
      this.transactions.push(mode);
      if (this.failure && (this.failure !== "QuotaExceededError" || mode === "readwrite"))
        throw new DOMException("", this.failure);
      return begin(store, mode);
    };
  }

  async openTab(date = "2026-12-25") {
    const tab = { python: { phase: "ready" }, reloads: 0, requests: [], agrees: false, askPython };
    const open = (...given) => {
      if (this.failure === "SecurityError") throw new DOMException("", this.failure);
      const opening = this.indexedDB.open(...given);
      opening.addEventListener("success", () => this.#watch(opening.result));
      return opening;
    };
    const standIns = {
      "app/clock.js": { today: () => date },
      "app/dialog.js": { confirm: async () => tab.agrees },
      "app/language.js": { language: () => "en" },
      "app/redraw.js": { redraw() {} },
      "platform/offline.js": { BUILD: "test" },
      "platform/python.js": {
        python: tab.python,
        askPython: (request) => tab.requests.push(JSON.parse(request)) && tab.askPython(request),
      },
      "platform/snapshot.js": { makeRoom: async () => tab.makeRoom?.() ?? false },
      "storage/files.js": { readText: (file) => file.text() },
      "storage/reload.js": { reloadUnlessTried: () => tab.reloads++ },
    };
    Object.assign(tab, await load(MODULES, standIns, { indexedDB: { open } }));
    tab.banners = () => [...tab.warnings.keys()];
    tab.open = (place) => openBoard(tab, place);
    /** Resolves once storage has answered and the unsaved writes have been offered to it. */
    tab.settled = () => until(() => !tab.isLate()).then(tab.inputSettled);
    return tab;
  }
}

async function openBoard(tab, place) {
  const board = await tab.call("table.open", { place }, { urgency: tab.INPUT });
  board.act = async (action, options) => {
    const { state, reads } = board;
    return Object.assign(
      board,
      await tab.call("table.act", { state, action }, { urgency: tab.INPUT, reads, ...options }),
    );
  };
  board.type = (text) => board.act({ kind: "type", text });
  board.win = () => {
    const solved = execFileSync(
      PYTHON,
      ["-m", "gridshift", "solve", place.game, board.view.place.board, "--json"],
      { cwd },
    );
    return board.type(JSON.parse(solved).solutions.solved);
  };
  return board;
}
