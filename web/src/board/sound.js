// Optional sound. A cell is a note: the higher its row the higher the pitch, and its column places it in stereo.

import { settings } from "../engine/settings.js";

/** Semitones above middle C, bottom row first. A pentatonic scale has no clashing pair. */
const SCALE = [0, 4, 7, 12, 14, 16, 19];
const MIDDLE_C = 261.63;

/** @type {AudioContext | undefined} */
let audio;
/** @type {Set<OscillatorNode>} */
const playing = new Set();
/** How long the last move's notes take, which they do even when nothing is animated. */
let moveMs = 0;

/** Returns the running context, if sound is on. */
function wake() {
  if (!settings.sound || !("AudioContext" in window)) return undefined;
  audio ??= new AudioContext();
  if (audio.state !== "running") audio.resume().catch(() => {});
  return audio;
}

// iOS starts a context only during a tap or a key press, and a move's notes come after that.
for (const gesture of ["click", "keydown"]) addEventListener(gesture, wake, true);

// After a lock or a switch of apps, iOS can leave a context silent although it is "running" (WebKit bug 263627).
document.addEventListener("visibilitychange", () => {
  audio?.close().catch(() => {});
  audio = undefined;
  playing.clear();
});

/** @param {{semitone: number, pan?: number, afterMs?: number, seconds?: number, type?: OscillatorType}} note */
function play({ semitone, pan = 0, afterMs = 0, seconds = 0.22, type = "sine" }) {
  const audio = wake();
  if (!audio) return;
  const at = audio.currentTime + afterMs / 1000;
  const tone = new OscillatorNode(audio, { type, frequency: MIDDLE_C * 2 ** (semitone / 12) });
  const volume = new GainNode(audio, { gain: 0 });
  // Quiet enough to speak over, and ramped so that it does not click.
  volume.gain.setValueAtTime(0, at).linearRampToValueAtTime(0.14, at + 0.01);
  volume.gain.exponentialRampToValueAtTime(0.001, at + seconds);
  tone.connect(volume).connect(new StereoPannerNode(audio, { pan })).connect(audio.destination);
  tone.onended = () => playing.delete(tone);
  playing.add(tone);
  tone.start(at);
  tone.stop(at + seconds);
}

export const sounds = {
  /**
   * @param {number[]} cells
   * @param {import("../contract.js").Picture} picture
   * @param {number} gapMs
   */
  cells(cells, { columns, cells: all }, gapMs) {
    const rows = Math.ceil(all.length / columns);
    moveMs = cells.length * gapMs;
    cells.forEach((cell, index) => {
      const semitone = SCALE[rows - 1 - Math.floor(cell / columns)];
      play({ semitone, pan: (2 * (cell % columns)) / Math.max(columns - 1, 1) - 1, afterMs: index * gapMs });
    });
  },

  bump() {
    play({ semitone: -17, seconds: 0.12, type: "triangle" });
  },

  /** @param {number} afterMs */
  win(afterMs) {
    [12, 16, 19, 24].forEach((semitone, index) => {
      play({ semitone, afterMs: Math.max(afterMs, moveMs) + index * 110, seconds: 0.5, type: "triangle" });
    });
  },

  stop() {
    for (const tone of playing) tone.stop();
    playing.clear();
  },
};
