/// <reference types="w3c-web-serial" />
import { toBytes, toText } from "../../../hal/virtual/bytes";
import { UserError } from "../../formats/user-error";
import { createReceiver, type Line, type Port } from "../../link/line";

const NAME = "the USB port";

export class PortInUse extends UserError {}

async function open(port: SerialPort, baudRate: number): Promise<Line> {
  await port.open({ baudRate }).catch((error: Error) => {
    throw new PortInUse(
      `${NAME}: cannot be opened (${error.message}) Close any program or tab that has it open, such as the Espruino IDE. On Linux you must be in the group "dialout".`,
    );
  });
  // A port with no such wires refuses, and needs none.
  const setWires = (signals: SerialOutputSignals) => port.setSignals(signals).catch(() => {});
  // With both on, neither holds an ESP32 in reset or in its loader.
  await setWires({ dataTerminalReady: true, requestToSend: true });
  const receiver = createReceiver();
  const writer = port.writable?.getWriter();
  let reader: ReadableStreamDefaultReader<Uint8Array> | undefined;

  async function pump() {
    // A framing error, as at a wrong speed, ends one stream and brings another. A lost port has none.
    for (let isClosed = false; !isClosed && port.readable; reader.releaseLock()) {
      reader = port.readable.getReader();
      try {
        for (let next; !(next = await reader.read()).done;) receiver.push(toText(next.value));
        isClosed = true;
      } catch {
        continue;
      }
    }
    receiver.end();
  }
  const pumping = pump();

  return {
    ...receiver,
    write: async (text) => writer?.write(Uint8Array.from(toBytes(text))).catch(receiver.end),
    async close() {
      await Promise.allSettled([reader?.cancel(), writer?.abort(), pumping]);
      writer?.releaseLock();
      // Left to itself, Windows drops DTR first, and RTS alone resets an ESP32.
      await setWires({ requestToSend: false });
      await setWires({ dataTerminalReady: false });
      await port.close().catch(() => {});
    },
  };
}

/** Shows the browser's list of serial ports. */
export async function chooseSerial(): Promise<Port> {
  const port = await navigator.serial.requestPort();
  return { name: NAME, isWire: true, open: (baud) => open(port, baud) };
}
