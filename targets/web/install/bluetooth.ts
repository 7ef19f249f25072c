/// <reference types="web-bluetooth" />
import { toBytes, toText } from "../../../hal/virtual/bytes";
import { bluetoothAdvice } from "../../link/symptoms";
import { UserError } from "../../formats/user-error";
import { createReceiver, type Line, type Port } from "../../link/line";

/** Nordic's UART service, which carries Espruino's console. */
const [UART, TO_BOARD, FROM_BOARD] = [1, 2, 3].map((part) => `6e40000${part}-b5a3-f393-e0a9-e50e24dcca9e`);

/** What every link carries. A browser does not tell whether it has agreed on more. */
const PACKET_BYTES = 20;

async function open(device: BluetoothDevice): Promise<Line> {
  const server = await (device.gatt as BluetoothRemoteGATTServer).connect();
  const service = await server.getPrimaryService(UART);
  const toBoard = await service.getCharacteristic(TO_BOARD);
  const fromBoard = await service.getCharacteristic(FROM_BOARD);
  const receiver = createReceiver();
  const listening = new AbortController();
  const onPacket = () => {
    const { buffer, byteOffset, byteLength } = fromBoard.value as DataView;
    receiver.push(toText(new Uint8Array(buffer, byteOffset, byteLength)));
  };
  fromBoard.addEventListener("characteristicvaluechanged", onPacket, listening);
  device.addEventListener("gattserverdisconnected", receiver.end, listening);
  await fromBoard.startNotifications();

  return {
    ...receiver,
    async write(text) {
      // One at a time: a browser refuses a second while the first is under way. One that fails is a garbled line.
      for (let at = 0; at < text.length && server.connected; at += PACKET_BYTES) {
        const packet = Uint8Array.from(toBytes(text.slice(at, at + PACKET_BYTES)));
        await toBoard.writeValueWithoutResponse(packet).catch(() => {});
      }
    },
    async close() {
      listening.abort();
      server.disconnect();
    },
  };
}

/** Shows the browser's list of the Espruino boards nearby. */
export async function chooseBluetooth(): Promise<Port> {
  const device = await navigator.bluetooth.requestDevice({
    filters: [{ namePrefix: "Pixl.js" }, { namePrefix: "Bangle.js" }, { services: [UART] }],
    optionalServices: [UART],
  });
  const name = device.name ?? "the board";
  const refuse = (error: Error) => {
    device.gatt?.disconnect();
    throw new UserError(
      `${name}: could not connect (${error.message}) ${bluetoothAdvice(name)} Check too that it is near and not connected to something else.`,
    );
  };
  return { name, isWire: false, open: () => open(device).catch(refuse) };
}
