import { PER_MS } from "./peripherals";

const [RADIO_IDLE_IRQ, EVENT_IRQ] = [21, 22];
const NOT_FOUND = 5;
const Event = { SENT: 0x01, CONNECTED: 0x10, DISCONNECTED: 0x11, WRITE: 0x50 };
const PERIPHERAL = 1;
const PACKET_BYTES = 20;
/** One packet goes each way in a connection interval, and this is the shortest. */
const INTERVAL = 7.5 * PER_MS;
/** Nordic's UART service has two characteristics, with these short UUIDs. */
const [TO_BOARD, FROM_BOARD] = [2, 3];
const valueHandle = (uuid) => 16 + 4 * (uuid & 15);
const notifyHandle = (uuid) => valueHandle(uuid) + 1;

/** The Bluetooth stack as the firmware sees it, and one computer that may connect to its UART service. */
export class Bluetooth {
  isAdvertising = false;
  isConnected = false;
  /** All that the computer has received. */
  heard = "";
  outgoing = "";
  events = [];
  /** When `act` must next be called. */
  due = Infinity;

  /** False if the board cannot be found. */
  connect(chip) {
    if (!this.isAdvertising) return false;
    Object.assign(this, { isAdvertising: false, isConnected: true, due: chip.now + INTERVAL });
    this.raise(chip, Event.CONNECTED, [0, 9, 8, 7, 6, 5, 4, PERIPHERAL, 6, 0, 6, 0, 0, 0, 100, 0]);
    this.write(chip, notifyHandle(FROM_BOARD), [1, 0]);
    return true;
  }

  disconnect(chip) {
    if (!this.isConnected) return;
    Object.assign(this, { isConnected: false, outgoing: "", due: Infinity });
    this.raise(chip, Event.DISCONNECTED, [0x13]);
  }

  act(chip) {
    const packet = this.outgoing.slice(0, PACKET_BYTES);
    this.outgoing = this.outgoing.slice(PACKET_BYTES);
    if (packet) this.write(chip, valueHandle(TO_BOARD), [...Buffer.from(packet, "latin1")]);
    chip.pend(RADIO_IDLE_IRQ);
    this.due = chip.now + INTERVAL;
  }

  write(chip, handle, data) {
    this.raise(chip, Event.WRITE, [handle, 0, 0, 0, 0, 0, 2, 0, 0, 0, data.length, 0, ...data]);
  }

  /** An event is its id, its length and the connection's handle, 16 bits each, and then its own fields. */
  raise(chip, id, fields) {
    // The fields of a write are aligned to 16 bits, and the others to 32.
    const gap = id === Event.WRITE ? [] : [0, 0];
    const body = [0, 0, ...gap, ...fields];
    this.events.push([id, 0, 4 + body.length, 0, ...body]);
    chip.pend(EVENT_IRQ);
  }
}

/** By `svc` number, as in `SOFTDEVICE`. */
export const BLUETOOTH_CALLS = {
  // sd_ble_evt_get
  0x61({ bluetooth }, at, [event, length]) {
    const next = bluetooth.events.shift();
    if (!next) return NOT_FOUND;
    at(event).set(next);
    at(length).writeUInt16LE(next.length);
  },
  // sd_ble_gap_adv_start, adv_stop and disconnect
  0x73: ({ bluetooth }) => void (bluetooth.isAdvertising = !bluetooth.isConnected),
  0x74: ({ bluetooth }) => void (bluetooth.isAdvertising = false),
  0x76: (chip) => chip.bluetooth.disconnect(chip),
  // sd_ble_gatts_characteristic_add
  0xa2(_chip, at, [, , attribute, handles]) {
    const uuid = at(at(attribute).readUInt32LE()).readUInt16LE();
    at(handles).set([valueHandle(uuid), 0, 0, 0, notifyHandle(uuid), 0, 0, 0]);
  },
  // sd_ble_gatts_hvx, which sends a notification
  0xa6(chip, at, [, parameters]) {
    const [length, data] = [8, 12].map((offset) => at(at(parameters).readUInt32LE(offset)));
    chip.bluetooth.heard += data.toString("latin1", 0, length.readUInt16LE());
    chip.bluetooth.raise(chip, Event.SENT, [1]);
  },
};
