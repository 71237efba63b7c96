// Runs before the first paint, in any browser however old: so no syntax later than ES5, and no imports.
// It applies the saved theme and the language, then starts the app or says why it cannot. The build writes it into the page,
// so that it cannot go missing.
(function () {
  var root = document.documentElement;
  var script = document.createElement("script");
  var hasFailed = false;
  /** @type {import("./platform/release.js").Release["languages"]} */
  var languages = JSON.parse(
    /** @type {HTMLElement} */ (document.getElementById("release")).innerHTML
  ).languages;

  /** @param {string} message */
  function _(message) {
    return (languages[root.lang] && languages[root.lang].boot[message]) || message;
  }

  /** @param {string} name */
  function readNote(name) {
    try {
      return localStorage.getItem("gridshift-" + name);
    } catch (_denied) {
      return null;
    }
  }

  function applyTheme() {
    var theme = readNote("theme");
    if (theme === "light" || theme === "dark") root.setAttribute("data-theme", theme);
  }

  /**
   * Writes on the page's root the chosen language, or else the first of the browser's that the app has.
   * @param {string | null} chosen
   */
  function applyLanguage(chosen) {
    var tag = [chosen || ""].concat(navigator.languages || []).reduce(function (found, wanted) {
      var base = wanted.split("-")[0].toLowerCase();
      var near = Object.keys(languages).filter(function (known) {
        return known.split("-")[0] === base;
      });
      return found || (languages[wanted] ? wanted : languages[base] || base === "en" ? base : near[0] || "");
    }, "");
    root.lang = languages[tag] ? tag : "en-GB";
    root.dir = languages[tag] ? languages[tag].direction : "ltr";
    // Asked for at once, so that the messages arrive beside the app's script.
    return languages[tag] && "fetch" in window
      ? fetch(languages[tag].shell).catch(function () {
          return undefined;
        })
      : undefined;
  }

  function runsWebAssembly() {
    // An empty module with one exception tag and a function type that takes a reference: Pyodide needs both.
    var probe = [0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 1, 111, 0, 13, 3, 1, 0, 0];
    return typeof WebAssembly === "object" && WebAssembly.validate(new Uint8Array(probe));
  }

  function runsModuleWorkers() {
    var asked = false;
    var options = Object.defineProperty({}, "type", {
      get: function () {
        asked = true;
        throw new Error("Stop before any worker is made.");
      },
    });
    try {
      new Worker("", options);
    } catch (_stopped) {
      // Only a browser that knows of module workers reads `type`.
    }
    return asked;
  }

  function isRecent() {
    return (
      // Set by a script in the page, in the newest syntax that Pyodide uses.
      "readsStaticBlocks" in window &&
      typeof HTMLDialogElement === "function" &&
      typeof structuredClone === "function" &&
      typeof Array.prototype.findLast === "function" &&
      CSS.supports("selector(:has(a))") &&
      runsModuleWorkers()
    );
  }

  /**
   * @param {string} heading
   * @param {string} advice
   */
  function explain(heading, advice) {
    var page = document.createElement("main");
    page.className = "notice-page";
    page.appendChild(document.createElement("h1")).textContent = heading;
    page.appendChild(document.createElement("p")).textContent = advice;
    root.setAttribute("data-engine", "failed");
    // Beside the app's own element, which a script that did load may still draw into.
    /** @type {HTMLElement} */ (document.getElementById("app")).hidden = true;
    return document.body.appendChild(page);
  }

  /** @param {string} advice */
  function offerRetry(advice) {
    var button = explain(_("Gridshift did not load"), advice).appendChild(document.createElement("button"));
    button.textContent = _("Try again");
    button.onclick = window.ononline = function () {
      location.reload();
    };
  }

  /**
   * Has the service worker check its files and fetch again what is damaged, then reloads. If nothing was
   * damaged a reload would fail in the same way, so that is left to the player.
   * @param {ServiceWorker} worker
   * @param {"mend" | "complete"} command
   */
  function mend(worker, command) {
    var channel = new MessageChannel();
    channel.port1.onmessage = function (event) {
      var report = event.data;
      if (command === "mend" && !report.damaged) return;
      if (report.isBusy) mend(worker, "complete");
      else if (report.isWhole || report.droppedPage) location.reload();
    };
    worker.postMessage(command, [channel.port2]);
  }

  function explainLostFile() {
    var worker = "serviceWorker" in navigator && navigator.serviceWorker.controller;
    if (!worker) return offerRetry(_("Part of it could not be downloaded. Check your connection."));
    offerRetry(
      _(
        "Part of it is missing or damaged on this device, and has to be downloaded again. That needs a connection. It does not touch your progress."
      )
    );
    mend(worker, "mend");
  }

  /**
   * The script or the styles did not arrive, or the script is cut short. A browser extension's errors come
   * here too.
   * @param {Event} event
   */
  function watchForLostFile(event) {
    var isOurs =
      event instanceof ErrorEvent
        ? event.error instanceof SyntaxError && event.filename === mainUrl()
        : event.target === script || event.target === document.getElementById("styles");
    if (!isOurs || hasFailed) return;
    hasFailed = true;
    if (document.readyState === "loading") document.addEventListener("DOMContentLoaded", explainLostFile);
    else explainLostFile();
  }

  function mainUrl() {
    return /** @type {HTMLLinkElement} */ (document.getElementById("main-script")).href;
  }

  function start() {
    if (hasFailed) return;
    if (!isRecent() || !runsWebAssembly()) {
      hasFailed = true;
      explain(
        _("This browser is too old for Gridshift"),
        _(
          "Update it, or open this page in a recent Chrome, Edge, Firefox or Safari. If it is up to date, a setting such as Lockdown Mode may have switched off WebAssembly."
        )
      );
      return;
    }
    script.type = "module";
    script.src = mainUrl();
    document.head.appendChild(script);
  }

  /**
   * Reads today's kept replies, and the records that their stamps name, while the script loads. The first frame
   * then has its board: see storage/views.js.
   * @param {(texts: Record<string, string[]> | null) => void} resolve
   */
  function readKeptReplies(resolve) {
    var now = new Date();
    var day = new Date(Date.UTC(now.getFullYear(), now.getMonth(), now.getDate())).toISOString().slice(0, 10);
    var kept = "view|" + day + "|";
    /** @type {Record<string, string[]>} */
    var texts = {};
    var opening = indexedDB.open("gridshift");
    // A first visit's database is for the app to make.
    opening.onupgradeneeded = function () {
      /** @type {IDBTransaction} */ (opening.transaction).abort();
    };
    opening.onerror = function (event) {
      event.preventDefault();
      resolve(null);
    };
    opening.onsuccess = function () {
      var transaction = opening.result.transaction("records");
      opening.result.close(); // It closes once the transaction has ended.
      transaction.oncomplete = transaction.onabort = function (event) {
        resolve(event.type === "complete" ? texts : null);
      };

      /** @param {string} prefix */
      function read(prefix) {
        if (texts[prefix]) return;
        texts[prefix] = [];
        var request = transaction.objectStore("records").getAll(IDBKeyRange.bound(prefix, prefix + "\uffff"));
        request.onsuccess = function () {
          texts[prefix] = request.result;
          if (prefix === kept) request.result.forEach(readStamped);
        };
      }

      /** @param {string} text */
      function readStamped(text) {
        try {
          var reply = JSON.parse(text);
          texts[kept + reply.link] = [text];
          reply.stamp.reads.forEach(read);
        } catch (_damaged) {
          // A damaged reply is not painted, and the engine will replace it.
        }
      }

      read(kept);
    };
  }

  applyTheme();
  window.applyLanguage = applyLanguage;
  window.wordsAtLaunch = applyLanguage(readNote("language"));
  try {
    window.textsAtLaunch = new Promise(readKeptReplies).catch(function () {
      return null; // Storage is denied.
    });
  } catch (_tooOld) {
    // `start` tells the player.
  }
  addEventListener("error", watchForLostFile, true);
  document.addEventListener("DOMContentLoaded", start);
})();
