// The event loop, on a clock that moves only when told to.

const { guard } = require('./errors');

const EPOCH = Date.UTC(2030, 0, 1, 12);
// A little over a sixtieth of a second, so that rounding never costs MV a frame.
const FRAME_MS = 1000.001 / 60;
// Each look at the date takes this long, so that a busy wait ends.
const GLANCE_MS = 0.001;
// Tasks that keep queueing tasks must let frames pass.
const MOST_ROUNDS = 1000;

const RealDate = Date;
let now = 0;
let glances = 0;
let lastTimer = 0;
const timers = new Map();
let tasks = [];

// Queues a task, as a browser does when a file has arrived.
function later(task) {
    tasks.push(task);
}

function runTask(task) {
    guard(task);
    guard(host.runJobs);
}

// Runs all that waits for no time to pass.
function settle() {
    guard(host.runJobs);
    for (let round = 0; tasks.length > 0 && round < MOST_ROUNDS; round++) {
        const batch = tasks;
        tasks = [];
        batch.forEach(runTask);
    }
}

function addTimer(callback, delay, args, repeats) {
    const wait = Math.max(Number(delay) || 0, 0);
    const run = () => (typeof callback === 'function' ? callback(...args) : host.run(String(callback), 'timer'));
    timers.set(++lastTimer, { run, due: now + wait, wait, repeats });
    return lastTimer;
}

function removeTimer(id) {
    timers.delete(id);
}

// Lets one frame's time pass.
function tick() {
    now += FRAME_MS;
    const ready = [...timers].filter(([, timer]) => timer.due <= now).sort((a, b) => a[1].due - b[1].due);
    for (const [id, timer] of ready) {
        if (!timers.has(id)) {
            continue;
        }
        if (timer.repeats) {
            timers.set(id, { ...timer, due: now + timer.wait });
        } else {
            timers.delete(id);
        }
        runTask(timer.run);
    }
    settle();
}

const dateNow = () => EPOCH + Math.floor(now + GLANCE_MS * glances++);

function install() {
    RealDate.now = dateNow;
    Object.assign(globalThis, {
        Date: new Proxy(RealDate, {
            construct: (target, args, newTarget) => Reflect.construct(target, args.length ? args : [dateNow()], newTarget),
            apply: () => new RealDate(dateNow()).toString(),
        }),
        performance: { now: () => now, timeOrigin: EPOCH, timing: {}, memory: {}, mark() {}, measure() {} },
        setTimeout: (callback, delay, ...args) => addTimer(callback, delay, args, false),
        setInterval: (callback, delay, ...args) => addTimer(callback, delay, args, true),
        setImmediate: (callback, ...args) => addTimer(callback, 0, args, false),
        requestAnimationFrame: callback => addTimer(() => callback(now), 0, [], false),
        clearTimeout: removeTimer,
        clearInterval: removeTimer,
        clearImmediate: removeTimer,
        cancelAnimationFrame: removeTimer,
        queueMicrotask: callback => void Promise.resolve().then(callback),
    });
}

Object.assign(exports, { later, settle, tick, install });
