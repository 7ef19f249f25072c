// Runs on the real interpreter, before the bundle: the hardware that its Linux build lacks, and a virtual
// clock like the one in hal/virtual/timers.ts. `IS_PIXL` is put in front of it.
/* global IS_PIXL, E, Graphics, Modules, global, print, process, quit, snake */
/* exported edge, note, play, runPutOff */
var now = 0,
  timers = [],
  lastId = 0,
  watches = [],
  digest = 0;

// A timer is [due, interval, task, id, whether it is a timeout of no length].
function addTimer(repeats, task, ms, first, second) {
  if (!(ms > 0.1)) ms = 0.1;
  if (first !== undefined) task = task.bind(0, first, second);
  timers.push([now + ms, repeats && ms, task, ++lastId, !repeats && ms == 0.1]);
  return lastId;
}
function runUntil(limit) {
  for (;;) {
    var next = timers[0];
    for (var each of timers) if (each[0] < next[0]) next = each;
    if (!next || next[0] > limit) break;
    now = next[0];
    if (next[1]) next[0] += next[1];
    else global.clearTimeout(next[3]);
    next[2]();
  }
  now = limit;
}
function runPutOff() {
  var time = now;
  for (var each of timers.slice()) {
    if (!each[4] || !timers.includes(each)) continue;
    now = Math.max(time, each[0]);
    global.clearTimeout(each[3]);
    each[2]();
  }
  now = time;
}
function edge(at, pin, state, stamp) {
  runUntil(at);
  watches[pin]({ pin: pin, state: !!state, time: stamp / 1000 });
}
function note(at) {
  runUntil(at);
  print("@" + JSON.stringify([global.snake && snake.status(), digest, process.memory().usage]));
}
// The script comes from a file, in pieces of 128 bytes, so that its length costs no memory.
function play() {
  var file = E.openFile("script.txt", "r");
  for (var piece = file.read(128); piece; piece = file.read(128)) eval(piece);
  print("@done");
  quit();
}

global.getTime = () => now / 1000;
global.setTimeout = addTimer.bind(0, false);
global.setInterval = addTimer.bind(0, true);
global.clearTimeout = global.clearInterval = (id) =>
  (timers = timers.filter((timer) => id && timer[3] != id));
global.setWatch = (onEdge, pin) => (watches[+pin] = onEdge);
global.pinMode = () => {};
// No button is down.
global.digitalRead = () => +!IS_PIXL;
if (IS_PIXL) {
  global.g = Graphics.createArrayBuffer(128, 64, 1, { msb: true });
  global.Pixl = global.Bluetooth = { setContrast: Math.abs, setLCDPower: Math.abs, setConsole: Math.abs };
  global.NRF = { wake: Math.abs, sleep: Math.abs, on: Math.abs, getSecurityStatus: Object };
  // The tests talk to the console, so it must stay where it is.
  E.setConsole = Math.abs;
  global.BTN1 = 41;
  global.BTN2 = 42;
  global.BTN3 = 43;
  global.BTN4 = 44;
  global.LED1 = { write: Math.abs };
  E.getBattery = Math.abs.bind(0, 100);
} else {
  global.ESP32 = global.NRF = { wake: Math.abs, sleep: Math.abs };
  var Serial1 = { setConsole: Math.abs };
  Modules.addCached("Wifi", "exports.stopAP=exports.disconnect=Math.abs");
}
