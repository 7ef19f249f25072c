import { connect } from "node:net";
import { onTestFinished } from "vitest";

/**
 * Runs in the page: Web Serial and Web Bluetooth, as strict as Chrome's, leading to `toBoard` and from `cable.hear`.
 * `cable.refusal` is the error of the next chooser, `cable.pull()` ends the connection, and `cable.garble()` is a
 * framing error. `cable.isTaken` says that another tab has the port, and `cable.haste` speeds up the page's
 * clock. While there is a `cable.demo`, it answers in place of the board.
 */
export function fakeInterfaces() {
  // The game beside the pane need not take a processor.
  window.requestAnimationFrame = (frame) => setTimeout(() => frame(performance.now()), 200);
  const cable = (window.cable = { choosers: 0, hear() {} });
  const realNow = performance.now.bind(performance);
  let [lastReal, now] = [realNow(), realNow()];
  performance.now = () => {
    const real = realNow();
    [lastReal, now] = [real, now + (real - lastReal) * (cable.haste ?? 1)];
    return now;
  };
  cable.skip = (ms) => void (now += ms);
  const fail = (name, message) => Promise.reject(new DOMException(message, name));
  const send = (bytes) => (cable.demo ?? window.toBoard)(String.fromCharCode(...bytes));
  const bytesOf = (text) => Uint8Array.from(text, (sign) => sign.charCodeAt(0));
  const choose = (chosen) => {
    cable.choosers++;
    if (!navigator.userActivation.isActive) return fail("SecurityError", "Must be handling a user gesture.");
    return cable.refusal ? fail(cable.refusal, "Refused.") : Promise.resolve(chosen);
  };

  function listen() {
    port.readable = new ReadableStream({
      start(stream) {
        cable.hear = (text) => stream.enqueue(bytesOf(text));
        cable.garble = () => (listen(), stream.error(new DOMException("Framing error", "FramingError")));
        cable.pull = () => {
          [port.readable, cable.hear] = [null, () => {}];
          stream.error(new DOMException("The device has been lost.", "NetworkError"));
        };
      },
      cancel: () => void (cable.hear = () => {}),
    });
  }
  const port = {
    async open({ baudRate }) {
      if (cable.isTaken) return fail("NetworkError", "Failed to open serial port.");
      if (port.writable) return fail("InvalidStateError", "The port is already open.");
      const isHeard = () => port.readable && baudRate === (cable.baud ?? baudRate);
      port.writable = new WritableStream({ write: (bytes) => (isHeard() ? send(bytes) : cable.garble()) });
      cable.signals = [];
      listen();
    },
    setSignals: async (signals) => void cable.signals.push(signals),
    async close() {
      if (port.readable?.locked || port.writable.locked) throw new TypeError("Cannot cancel a locked stream");
      port.readable = port.writable = null;
    },
  };

  cable.isOpen = () => !!port.writable;

  let isWriting = false;
  const fromBoard = Object.assign(new EventTarget(), {
    async startNotifications() {
      cable.hear = (text) => {
        for (const packet of text.match(/[^]{1,20}/g)) {
          fromBoard.value = new DataView(bytesOf(packet).buffer);
          fromBoard.dispatchEvent(new Event("characteristicvaluechanged"));
        }
      };
    },
  });
  const toBoard = {
    async writeValueWithoutResponse(bytes) {
      if (isWriting || !gatt.connected) return fail("NetworkError", "GATT operation failed.");
      isWriting = true;
      await send(bytes.slice(0, 20)).finally(() => (isWriting = false));
    },
  };
  const uart = (part) => `6e40000${part}-b5a3-f393-e0a9-e50e24dcca9e`;
  const service = { getCharacteristic: async (id) => ({ [uart(2)]: toBoard, [uart(3)]: fromBoard })[id] };
  const gatt = {
    connect: async () => ((cable.pull = gatt.disconnect), Object.assign(gatt, { connected: true })),
    getPrimaryService: async (id) => (id === uart(1) ? service : fail("NotFoundError", "No such service.")),
    disconnect() {
      [gatt.connected, cable.hear] = [false, () => {}];
      device.dispatchEvent(new Event("gattserverdisconnected"));
    },
  };
  const device = Object.assign(new EventTarget(), { name: "Pixl.js 1a2b", gatt });

  Object.defineProperty(navigator, "serial", { value: { requestPort: () => choose(port) } });
  Object.defineProperty(navigator, "bluetooth", { value: { requestDevice: () => choose(device) } });
}

const hear = (page, text) => text && page.evaluate((text) => window.cable.hear(text), text).catch(() => {});

/** Joins the page to the Linux build, as `serialBoard` runs it. */
export async function joinInterpreter(page, board) {
  const socket = connect(new URL(await board.listen()).port, "127.0.0.1").setNoDelay();
  onTestFinished(() => void socket.destroy());
  socket.setEncoding("latin1").on("data", (text) => hear(page, text));
  await page.exposeFunction("toBoard", (text) => void socket.write(text, "latin1"));
}

/** Joins the page to an emulated Pixl.js, which runs ahead of the wall clock where it can. `link` is its serial port, or Bluetooth. */
export async function joinPixl(page, pixl, link = pixl) {
  link.take();
  const timer = setInterval(() => (pixl.wait(60), hear(page, link.take())), 5);
  onTestFinished(() => clearInterval(timer));
  await page.exposeFunction("toBoard", (text) => void link.send(text));
}
