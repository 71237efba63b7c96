// Runs before the first paint, in any browser however old: so no syntax later than ES5, and no bundling.
// It applies the saved theme, then starts the app or says why it cannot.
(function () {
  var root = document.documentElement;

  function applyTheme() {
    try {
      var theme = localStorage.getItem("gridshift-theme");
      if (theme === "light" || theme === "dark") root.setAttribute("data-theme", theme);
    } catch (_denied) {
      // With storage denied, the system's theme applies.
    }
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
      typeof HTMLDialogElement === "function" &&
      typeof structuredClone === "function" &&
      typeof Array.prototype.findLast === "function" &&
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
    return /** @type {HTMLElement} */ (document.getElementById("app")).appendChild(page);
  }

  function explainLostDownload() {
    var page = explain(
      "Gridshift did not load",
      "Part of it could not be downloaded. Check your connection."
    );
    var button = page.appendChild(document.createElement("button"));
    button.textContent = "Try again";
    button.onclick = window.ononline = function () {
      location.reload();
    };
  }

  function start() {
    if (!isRecent() || !runsWebAssembly()) {
      explain(
        "This browser is too old for Gridshift",
        "Update it, or open this page in a recent Chrome, Edge, Firefox or Safari. " +
          "If it is up to date, a setting such as Lockdown Mode may have switched off WebAssembly."
      );
      return;
    }
    var script = document.createElement("script");
    script.type = "module";
    script.src = /** @type {HTMLLinkElement} */ (document.getElementById("main-script")).href;
    script.onerror = explainLostDownload;
    document.head.appendChild(script);
  }

  applyTheme();
  document.addEventListener("DOMContentLoaded", start);
})();
