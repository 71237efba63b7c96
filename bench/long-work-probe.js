// Adds to probe.js what bench/long_work.py times.

{
  const BETWEEN_MOVES_MS = 100;
  const BETWEEN_LOOKS_MS = 250;

  const pause = (ms) => new Promise((resume) => setTimeout(resume, ms));
  const banner = () => document.querySelector(".banner p")?.textContent;
  const answer = (request) => new Promise((answered) => (request.onsuccess = () => answered(request.result)));

  /** From a tap to the first frame with a changed count. */
  async function move() {
    bench.watchInput();
    document.querySelector("[role=grid] button").click();
    return bench.latency;
  }

  window.longWork = {
    settings() {
      location.hash = "#/settings";
      return bench.shown("#backup-file");
    },

    /** @param {string} expected */
    async outcome(expected) {
      await bench.until(banner);
      if (!banner().startsWith(expected)) throw new Error(banner());
    },

    async statistics() {
      const start = performance.now();
      location.hash = "#/stats";
      await bench.shown(".figures");
      return (await bench.nextFrame()) - start;
    },

    async backUp() {
      await this.settings();
      const start = performance.now();
      [...document.querySelectorAll("button")].find((button) => button.textContent === "Back up").click();
      await this.outcome("Backed up");
      return performance.now() - start;
    },

    /**
     * Ask for the statistics, leave at once for a board, and tap it as soon as it is drawn.
     * @param {string} link
     */
    async moveAfterStatistics(link) {
      location.hash = "#/stats";
      await bench.until(() => !document.querySelector(".board"));
      location.hash = link;
      await bench.shown(".count b");
      return move();
    },

    /**
     * Leave Settings for a board, and play until the work begun there has ended.
     * @param {string} link
     */
    async movesUntilDone(link) {
      let ended = false;
      bench.until(banner).then(() => (ended = true));
      await bench.shown(".transfer, .banner");
      location.hash = link;
      await bench.shown(".count b");
      const times = [];
      do {
        times.push(await move());
        await pause(BETWEEN_MOVES_MS);
      } while (!ended);
      return times;
    },

    /** @param {string} since  the date from which every result must have its optimum */
    async starsBack(since) {
      const database = await answer(indexedDB.open("gridshift"));
      const range = IDBKeyRange.bound(`index|digest|${since}`, "index|digest|9");
      for (;;) {
        const results = await answer(database.transaction("records").objectStore("records").getAll(range));
        if (results.length && !results.some((text) => text.includes('"optimal":null')))
          return database.close();
        await pause(BETWEEN_LOOKS_MS);
      }
    },
  };
}
