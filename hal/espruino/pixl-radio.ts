import type { Radio } from "../radio";

const UNUSED_MS = 180_000;

/** The firmware advertises while it shows its logo, so a link that is there this soon after power-on is a stranger's. */
const POWER_ON_SECONDS = 5;

const isConnected = () => NRF.getSecurityStatus().connected;

/** For a board whose owner wants it open. An earlier program may have closed it, which lasts until the power is cut. */
export function keepRadioOpen() {
  // With no serial adapter the console would fall back to the LCD, and write over the picture.
  if (E.getConsole() !== "Serial1") Bluetooth.setConsole(true);
  NRF.wake();
}

/** The Pixl.js's Bluetooth console. It starts open if button 2 is held, or if the program was loaded over it. */
export function createPixlRadio(): Radio {
  const hasCable = E.getConsole() === "Serial1";
  let timer = 0;

  const closeIfUnused = () => {
    timer = 0;
    if (!isConnected()) close();
  };

  const close = () => {
    radio.setOpen(false);
    if (radio.onClosed) radio.onClosed();
  };

  const radio = {
    isOpen: false,
    onClosed: undefined as Radio["onClosed"],
    setOpen(isOpen: boolean) {
      radio.isOpen = isOpen;
      if (timer) clearTimeout(timer);
      timer = isOpen ? setTimeout(closeIfUnused, UNUSED_MS) : 0;
      // Dropping a link is not enough: what it has sent already would still be run.
      if (!hasCable) E.setConsole(isOpen ? "Bluetooth" : null, { force: true });
      if (isOpen) NRF.wake();
      else NRF.sleep();
    },
  };

  NRF.on("disconnect", close);
  radio.setOpen(!!digitalRead(BTN2) || (isConnected() && getTime() > POWER_ON_SECONDS));
  return radio;
}
