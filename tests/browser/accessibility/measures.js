// What axe-core does not measure. Each function gives a list of faults.
({
  /** Whatever sticks out of the window sideways, or out of its own control. */
  overflowing() {
    const width = document.documentElement.clientWidth;
    const layer = [...document.querySelectorAll("main, dialog")].at(-1);
    return [...layer.querySelectorAll("*")]
      .filter(
        (element) =>
          element.checkVisibility() && !element.closest(".visually-hidden, svg, .symbols:not(:focus-within)"),
      )
      .filter((element) => {
        const { left, right } = element.getBoundingClientRect();
        const holdsText = element.matches("button:not(.cell), a, label, h1, h2, p");
        return left < -1 || right > width + 1 || (holdsText && element.scrollWidth > element.clientWidth + 1);
      })
      .filter((element, _, all) => !all.includes(element.parentElement))
      .map(
        (element) => `${element.localName}.${element.className} ${element.textContent.trim().slice(0, 20)}`,
      );
  },

  /** Text that ends in an ellipsis for lack of room, and words that are broken across lines in a control. */
  cutShort() {
    const layer = [...document.querySelectorAll("main, dialog")].at(-1);
    const walker = document.createTreeWalker(layer, NodeFilter.SHOW_TEXT);
    const [range, faults] = [new Range(), []];
    while (walker.nextNode()) {
      const { data, parentElement: holder } = walker.currentNode;
      if (!holder.checkVisibility() || holder.closest(".visually-hidden, .symbols, code, textarea")) continue;
      const hasEllipsis = getComputedStyle(holder).textOverflow === "ellipsis";
      if (hasEllipsis && holder.scrollWidth > holder.clientWidth) faults.push(`cut short: ${data}`);
      if (!holder.closest("button, a, th, dt, label, h1")) continue;
      for (const { 0: word, index } of data.matchAll(/\p{L}+/gu)) {
        // The hyphen that a soft hyphen draws counts as part of the next letter.
        range.setStart(walker.currentNode, index + Number(data[index - 1] === "\u00ad"));
        range.setEnd(walker.currentNode, index + word.length);
        if (range.getClientRects().length > 1) faults.push(`broken: ${word}`);
      }
    }
    return faults;
  },

  /** Controls whose text or icon has a contrast under 3 against the ground behind it. */
  unreadable() {
    const channels = (colour) => colour.match(/[\d.]+/g).map(Number);
    const linear = (value) => (value <= 10 ? value / 3295 : ((value + 14) / 269) ** 2.4);
    const light = ([red, green, blue]) =>
      0.2126 * linear(red) + 0.7152 * linear(green) + 0.0722 * linear(blue) + 0.05;
    const groundOf = (element) => {
      const ground = channels(getComputedStyle(element).backgroundColor);
      return (ground[3] ?? 1) > 0.5 || !element.parentElement ? ground : groundOf(element.parentElement);
    };
    const layer = [...document.querySelectorAll("main, dialog")].at(-1);
    return [
      ...layer.querySelectorAll("a, button:not(.cell), summary, label, select, textarea, input:not([type])"),
    ]
      .filter((control) => control.checkVisibility())
      .filter((control) => {
        const pair = [light(channels(getComputedStyle(control).color)), light(groundOf(control))];
        return Math.max(...pair) / Math.min(...pair) < 3;
      })
      .map((control) => control.ariaLabel ?? control.textContent.trim().slice(0, 20));
  },

  /** Controls under 44 px, but for those in a row of seven, which a narrow window cannot hold at that size. */
  small() {
    const layer = [...document.querySelectorAll("main, dialog")].at(-1);
    return [...layer.querySelectorAll("a, button, summary, select, textarea, input")]
      .filter((control) => control.checkVisibility())
      .filter((control) => {
        const target = control.closest(".toggle, label:has([type=radio])") ?? control;
        const { width, height } = target.getBoundingClientRect();
        const columns = getComputedStyle(control).getPropertyValue("--columns");
        const crowded = (control.closest("table")?.rows[0].cells.length ?? Number(columns)) >= 7;
        return Math.round(Math.min(width, height)) < (crowded ? 24 : 44);
      })
      .map((control) => control.ariaLabel ?? control.parentElement.textContent.trim().slice(0, 20));
  },
});
