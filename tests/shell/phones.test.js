// Each stand-in here behaves as a phone is reported to. docs/hosting.md lists the reports.

import assert from "node:assert/strict";
import { test } from "node:test";
import { load } from "./support.js";

test("sound works on return, although iOS has frozen the context and calls it running", async () => {
  const [contexts, document, window] = [[], new EventTarget(), new EventTarget()];
  let [heard, isInGesture] = [0, false];
  window.AudioContext = class {
    state = isInGesture ? "running" : "suspended";
    currentTime = contexts.push(this);
    resume = async () => {};
    close = async () => {};
  };
  const parameter = { exponentialRampToValueAtTime() {}, linearRampToValueAtTime() {} };
  class Node {
    gain = { ...parameter, setValueAtTime: () => parameter };
    constructor(context) {
      this.start = () => {
        heard += context.state === "running" && !context.isFrozen;
      };
    }
    connect = (next) => next;
    stop() {}
  }
  const { sounds } = await load(
    ["board/sound.js"],
    { "engine/settings.js": { settings: { sound: true } } },
    {
      ...{ document, window, AudioContext: window.AudioContext },
      ...{ OscillatorNode: Node, GainNode: Node, StereoPannerNode: Node },
      addEventListener: window.addEventListener.bind(window),
    },
  );
  function tap() {
    isInGesture = true;
    window.dispatchEvent(new Event("click"));
    isInGesture = false;
    sounds.bump();
  }

  tap();
  contexts[0].isFrozen = true;
  document.dispatchEvent(new Event("visibilitychange"));
  tap();
  assert.equal(heard, 2);
});

for (const [userAgent, vibrates] of [
  ["Mozilla/5.0 (Linux; Android 10; K) Chrome/140.0.0.0 Mobile Safari/537.36", true],
  ["Mozilla/5.0 (Android 15; Mobile; rv:140.0) Gecko/140.0 Firefox/140.0", false],
  ["Mozilla/5.0 (Windows NT 10.0; Win64; x64) Chrome/140.0.0.0 Safari/537.36", false],
]) {
  test(`vibration is ${vibrates ? "" : "not "}offered in ${userAgent}`, async () => {
    const navigator = { userAgent, vibrate: () => true };
    assert.equal((await load(["platform/device.js"], {}, { navigator })).CAN_VIBRATE, vibrates);
  });
}
