// The one queue in front of the engine's one thread. A job runs a step at a time, and the most urgent goes next.

/** What the player did. Each job finishes before the next begins, so input lands in the order that it was made. */
export const INPUT = 0;
/** What a screen is waiting for. These take turns, so that a long search holds up no other. */
export const WANTED = 1;
export const IDLE = 2;

/** How long other work holds off after input: with few cores it would slow the drawing of the move. */
const DRAWING_MS = 50;

/**
 * @template Result
 * @typedef {AsyncGenerator<undefined, Result>} Steps  it yields wherever other work may go first
 */

/** @type {{urgency: number, step: () => Promise<boolean>}[]} */
const jobs = [];
let running = false;
let drawingTimer = 0;

/**
 * @template Result
 * @param {number} urgency
 * @param {Steps<Result>} steps
 * @returns {Promise<Result>}
 */
export function enqueue(urgency, steps) {
  return new Promise((resolve, reject) => {
    /** Returns whether the job has ended. */
    async function step() {
      try {
        const next = await steps.next();
        if (next.done) resolve(next.value);
        return !!next.done;
      } catch (error) {
        reject(error);
        return true;
      }
    }
    jobs.push({ urgency, step });
    run();
  });
}

/**
 * Run some work after all input so far, with no other job in between.
 * @param {() => unknown} work
 */
export function enqueueInput(work) {
  async function* steps() {
    await work();
    yield;
  }
  return enqueue(INPUT, steps());
}

/** Resolves when all input so far has been played and stored. */
export const inputSettled = () => enqueueInput(() => {});

/** Holds back all but input for a moment, so that the player's move is drawn first. */
export function makeWayForDrawing() {
  clearTimeout(drawingTimer);
  drawingTimer = window.setTimeout(() => {
    drawingTimer = 0;
    run();
  }, DRAWING_MS);
}

function nextJob() {
  const [job] = jobs.sort((a, b) => a.urgency - b.urgency);
  return drawingTimer && job?.urgency !== INPUT ? undefined : job;
}

async function run() {
  if (running) return;
  running = true;
  for (let job = nextJob(); job; job = nextJob()) {
    const ended = await job.step();
    if (ended || job.urgency !== INPUT) jobs.splice(jobs.indexOf(job), 1);
    if (!ended && job.urgency !== INPUT) jobs.push(job);
  }
  running = false;
}
