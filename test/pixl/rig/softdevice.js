import { BLUETOOTH_CALLS } from "./bluetooth";
import { PER_MS } from "./peripherals";

const SWI2 = 22;
const NOT_FOUND = 5;
const FLASH_DONE = 2;
const PAGE = 4096;
/** How long flash stalls the CPU. */
const [PER_WORD, PER_PAGE] = [0.068 * PER_MS, 85 * PER_MS].map(Math.round);

function flashDone(chip) {
  chip.socEvents++;
  chip.pend(SWI2);
}

/** What the firmware asks of Nordic's Bluetooth stack, by `svc` number. Any other call succeeds, and does nothing. */
export const SOFTDEVICE = {
  ...BLUETOOTH_CALLS,
  // sd_softdevice_enable, and is_enabled
  0x10(chip) {
    chip.priorities[SWI2] = 0xc0;
    chip.hasSoftDevice = true;
  },
  0x12: (chip, at, [answer]) => void at(answer).writeUInt8(+chip.hasSoftDevice),
  // sd_flash_page_erase, and sd_flash_write
  0x28(chip, at, [page]) {
    if (chip.useFlash(PER_PAGE)) at(page * PAGE).fill(0xff, 0, PAGE);
    flashDone(chip);
  },
  0x29(chip, at, [to, from, words]) {
    const [target, source] = [at(to), at(from)];
    for (let offset = 0; offset < 4 * words; offset += 4) {
      const word = target.readInt32LE(offset) & source.readInt32LE(offset);
      if (chip.useFlash(PER_WORD, word !== target.readInt32LE(offset))) target.writeInt32LE(word, offset);
    }
    flashDone(chip);
  },
  // sd_rand_application_bytes_available_get, and vector_get
  0x2f: (_chip, at, [answer]) => void at(answer).writeUInt8(32),
  0x30: (_chip, at, [answer, bytes]) => void at(answer).fill(0x5a, 0, bytes & 255),
  // sd_app_evt_wait
  0x3e: (chip) => chip.waitForEvent(),
  // sd_evt_get
  0x48(chip, at, [answer]) {
    if (!chip.socEvents) return NOT_FOUND;
    chip.socEvents--;
    at(answer).writeUInt32LE(FLASH_DONE);
  },
  // sd_ble_uuid_vs_add, and uuid_encode
  0x63: (_chip, at, [, type]) => void at(type).writeUInt8(2),
  0x65: (_chip, at, [uuid, length]) => void at(length).writeUInt8(at(uuid)[2] > 1 ? 16 : 2),
  // sd_ble_gap_addr_get, and device_name_get
  0x6d: (_chip, at, [address]) => at(address).set([2, 1, 2, 3, 4, 5, 0xc6]),
  0x7d: (_chip, at, [name, length]) => void at(length).writeUInt16LE(name ? at(name).write("Pixl.js") : 7),
  // sd_ble_gatts_service_add
  0xa0: (_chip, at, [, , handle]) => void at(handle).writeUInt16LE(12),
};
