const PIECES = 44;
const COLOURS = ["var(--red)", "var(--blue)", "var(--star)", "#ffc94d"];
const SHOWER_GAP_MS = 450;

/**
 * @param {number} delay  in milliseconds
 * @param {number} showers
 */
export function throwConfetti(delay, showers) {
  for (let shower = 0; shower < showers; shower++) throwShower(delay + shower * SHOWER_GAP_MS);
}

/** @param {number} delay */
function throwShower(delay) {
  const shower = Object.assign(document.createElement("div"), { className: "confetti" });
  const falls = Array.from({ length: PIECES }, (_, index) => {
    const piece = shower.appendChild(document.createElement("i"));
    piece.style.cssText = `left:${Math.random() * 100}%;background:${COLOURS[index % COLOURS.length]}`;
    const landing = `translate(${Math.random() * 120 - 60}px, 75vh) rotate(${Math.random() * 900 - 450}deg)`;
    return piece.animate(
      { transform: ["none", landing], opacity: [1, 1, 1, 0] },
      { delay: delay + Math.random() * 600, duration: 1500 + Math.random() * 1100, easing: "ease-in" },
    ).finished;
  });
  document.body.append(shower);
  Promise.allSettled(falls).then(() => shower.remove());
}

addEventListener("hashchange", () => {
  for (const shower of document.querySelectorAll(".confetti")) shower.remove();
});
