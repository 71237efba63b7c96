// As much of a browser as the real service worker and web/src/platform need: caches, a registration's life cycle
// as the standard gives it, and a clock that moves only when told to.

import { createHash } from "node:crypto";
import { SCOPE, SCRIPT, Server, siteOf } from "./site-server.js";
import { load, nextTurn } from "./support.js";

const emit = (target, type, details) => target.dispatchEvent(Object.assign(new Event(type), details));

/** Nothing here waits for a thread or for real time, so a few turns bring everything to rest. */
async function settle() {
  for (let turn = 0; turn < 10; turn++) await nextTurn();
}

class Channel {
  port1 = { close() {} };
  port2 = { postMessage: (data) => queueMicrotask(() => this.port1.onmessage({ data })) };
}

class Caches {
  /** Texts by address, by cache name. */
  stored = new Map();
  isFull = false;

  keys = async () => [...this.stored.keys()];
  delete = async (name) => this.stored.delete(name);

  async match(url, { cacheName }) {
    const text = this.stored.get(cacheName)?.get(url);
    return text === undefined ? undefined : new Response(text);
  }

  async open(name) {
    const texts = this.stored.get(name) ?? new Map();
    this.stored.set(name, texts);
    return {
      keys: async () => [...texts.keys()].map((url) => ({ url })),
      delete: async (url) => texts.delete(url),
      put: async (url, response) => {
        if (this.isFull) throw new DOMException("", "QuotaExceededError");
        texts.set(url, await response.text());
      },
    };
  }
}

class Worker extends EventTarget {
  scriptURL = SCOPE + SCRIPT;
  state = "installing";
  routes = [];
  /** When each message came, in seconds. */
  messageTimes = [];
  /** Messages to keep back, while this is a list. */
  delayed = null;
  longestEventSeconds = 0;

  constructor(browser, script) {
    super();
    Object.assign(this, { browser, script });
  }

  enter(state) {
    this.state = state;
    emit(this, "statechange");
  }

  /** Ends the running script, as a browser may at any time. The next event starts it again. */
  stop() {
    this.realm.isAlive = false;
    this.running = undefined;
  }

  async #start() {
    const { browser } = this;
    const self = Object.assign(new EventTarget(), {
      registration: browser.registration,
      skipWaiting: () => browser.activate(this),
      clients: {
        claim: () => browser.claim(),
        matchAll: async () => [...browser.tabs].map(() => ({ url: SCOPE })),
      },
    });
    this.realm = browser.newRealm();
    await load(
      ["../../service-worker.js"],
      {},
      { ...this.realm.globals, self, SITE: JSON.parse(this.script) },
    );
    return self;
  }

  async handle(type, details) {
    this.running ??= this.#start();
    const [self, began] = [await this.running, this.browser.seconds];
    let outcome;
    const wait = (promise) => {
      outcome = promise;
    };
    emit(self, type, { ...details, waitUntil: wait, respondWith: wait });
    const result = await outcome;
    this.longestEventSeconds = Math.max(this.longestEventSeconds, this.browser.seconds - began);
    return result;
  }

  postMessage(data, ports = []) {
    const deliver = () => this.handle("message", { data, ports, source: { id: "page" } });
    this.messageTimes.push(this.browser.seconds);
    if (this.delayed) this.delayed.push(deliver);
    else deliver();
  }
}

export class Browser {
  server = new Server();
  caches = new Caches();
  httpCache = new Map();
  tabs = new Set();
  seconds = 0;
  /** What `navigator.serviceWorker.getRegistration` finds, once it has a worker. */
  registration = Object.assign(new EventTarget(), { scope: SCOPE, update: () => this.#update() });
  #timers = new Set();
  #channels = new Set();
  #jobs = Promise.resolve();

  async pass(seconds = 0) {
    await settle();
    for (const end = this.seconds + seconds; this.seconds < end; ) {
      this.seconds++;
      for (const timer of [...this.#timers].filter(({ due }) => due <= this.seconds)) {
        timer.due += timer.seconds;
        if (!timer.repeats) this.#timers.delete(timer);
        if (timer.realm.isAlive) timer.run();
      }
      await settle();
    }
  }

  /** The globals of one page or worker. */
  newRealm() {
    const [realm, channels] = [{ isAlive: true }, this.#channels];
    const start = (repeats) => (run, ms, value) => {
      const seconds = ms / 1000;
      const timer = { realm, repeats, seconds, due: this.seconds + seconds, run: () => run(value) };
      this.#timers.add(timer);
      return timer;
    };
    const clear = (timer) => this.#timers.delete(timer);
    realm.globals = {
      setTimeout: start(false),
      setInterval: start(true),
      clearTimeout: clear,
      clearInterval: clear,
      caches: this.caches,
      fetch: (url, init) => this.#fetch(url.url ?? url, init),
      crypto: { subtle: { digest: async (_name, bytes) => createHash("sha256").update(bytes).digest() } },
      MessageChannel: Channel,
      BroadcastChannel: class {
        constructor() {
          channels.add(this);
        }
        postMessage(data) {
          for (const other of channels) queueMicrotask(() => other.onmessage?.({ data }));
        }
      },
    };
    return realm;
  }

  async #fetch(url, { cache, signal } = {}) {
    const response = (cache === "force-cache" && this.httpCache.get(url)) || this.server.answer(url, signal);
    if (!response.ok) return response;
    // The HTTP cache keeps whatever arrives whole, right or wrong.
    const copy = response.clone();
    copy.text().then(
      (text) => this.httpCache.set(url, { ok: true, clone: () => new Response(text, copy) }),
      () => {},
    );
    return response.clone();
  }

  /** Resolves once a new worker has begun to install. The next check waits until it has finished. */
  #update(updateViaCache = this.registration.updateViaCache) {
    const { registration } = this;
    const checked = this.#jobs.then(async () => {
      const response = this.server.answer(SCOPE + SCRIPT);
      if (response.headers.get("Content-Type") === "text/html") throw new DOMException("", "SecurityError");
      const script = await response.text();
      JSON.parse(script);
      registration.updateViaCache = updateViaCache;
      if (script !== (registration.waiting ?? registration.active)?.script)
        registration.installing = new Worker(this, script);
      return registration;
    });
    this.#jobs = checked.then(
      () => registration.installing && this.#install(registration.installing),
      () => {},
    );
    return checked;
  }

  async #install(worker) {
    const { registration } = this;
    await nextTurn();
    emit(registration, "updatefound");
    const addRoutes = async (routes) => worker.routes.push(...routes);
    const isInstalled = await worker.handle("install", { addRoutes }).catch(() => false);
    registration.installing = null;
    if (!isInstalled) return worker.enter("redundant");
    registration.waiting = worker;
    worker.enter("installed");
    if (!registration.active) await this.activate(worker);
  }

  async activate(worker) {
    this.registration.active?.enter("redundant");
    Object.assign(this.registration, { active: worker, waiting: null });
    await worker.handle("activate");
    worker.enter("activated");
  }

  claim() {
    for (const { container } of this.tabs) {
      container.controller = this.registration.active;
      emit(container, "controllerchange");
    }
  }

  /**
   * The text of a file, as a cold launch gets it. As in Safari 27, a route to the cache never finds the page,
   * because it looks in the storage of the blank document before it.
   */
  async get(path) {
    const [url, { active }] = [new URL(path, SCOPE), this.registration];
    const route = active?.routes.find(({ condition }) =>
      [url.pathname, "*"].includes(condition.urlPattern.pathname),
    );
    let response;
    if (route?.source.cacheName)
      response = path !== "./" && (await this.caches.match(url.href, route.source));
    else response = await active?.handle("fetch", { request: { method: "GET", url: url.href } });
    return (response || this.server.answer(url.href)).text();
  }

  /** Launches the app in a new tab, and returns the exports of its platform/offline.js. */
  async open() {
    const { registration } = this;
    const [{ release }, realm, window] = [siteOf(await this.get("./")), this.newRealm(), new EventTarget()];
    const found = () => (registration.updateViaCache ? registration : undefined);
    const container = Object.assign(new EventTarget(), {
      controller: registration.active,
      getRegistration: async () => found(),
      register: async (_url, { updateViaCache }) =>
        registration.updateViaCache === updateViaCache ? registration : this.#update(updateViaCache),
    });
    const close = () => {
      realm.isAlive = false;
      this.tabs.delete(tab);
    };
    const launch = { runtime: release.runtime, cacheName: `gridshift ${SCOPE} ${release.build}` };
    const tab = await load(
      ["platform/offline.js", "platform/problems.js"],
      { "platform/release.js": { RELEASE: release, SITE_URL: SCOPE, STORED_LAUNCH: launch } },
      {
        ...realm.globals,
        window: realm.globals,
        addEventListener: window.addEventListener.bind(window),
        navigator: { serviceWorker: container },
        document: { documentElement: { dataset: {} } },
        location: { reload: close },
      },
    );
    this.tabs.add(Object.assign(tab, { container, close, goOnline: () => emit(window, "online") }));
    tab.startOffline(() => {});
    tab.checkStoredFiles();
    await settle();
    return tab;
  }
}

// Bundling takes real time, so it is done before any test counts turns.
await new Browser().open().then((tab) => tab.checkStoredFiles());
