import { GPIOPinState } from "rp2040js";

/** Wires the virtual board's XPT2046 to a Pico, bit by bit, and returns it. It is lost at the next power-on. */
export function connectTouchScreen({ wires, parts, chip, config }) {
  const { touchSck: sck, touchMosi: mosi, touchMiso: miso, touchIrq: irq } = config.wiring;
  const { touchScreen, pins } = parts;
  const { gpio } = chip.mcu;
  let [byte, count] = [0, 0];

  gpio[sck].addListener((state, before) => {
    if (state !== GPIOPinState.High || before !== GPIOPinState.Low) return;
    wires.drive(miso, Boolean(touchScreen.nextByte & (0x80 >> count)));
    byte = (byte << 1) | Number(gpio[mosi].value === GPIOPinState.High);
    if (++count < 8) return;
    touchScreen.transfer({ sck, mosi, miso }, [byte]);
    [byte, count] = [0, 0];
  });
  pins.onDrive = () => wires.drive(irq, pins.level(irq));
  touchScreen.powerUp();
  return touchScreen;
}
