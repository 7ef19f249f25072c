import type { Host } from "../../host";

/** A Bangle.js's own system. It forgets these options, and takes its owner's again, whenever it loads an app. */
export function createBangleHost(finger: { readonly isDown: boolean }): Host {
  const { lockTimeout, backlightTimeout } = Bangle.getOptions();
  let isHeld = false;

  return {
    isDark: g.theme.dark,
    stayUnlocked(isWanted) {
      if (isWanted === isHeld) return;
      isHeld = isWanted;
      // The backlight's too, since a press that lights it does nothing else.
      if (isWanted) return Bangle.setOptions({ lockTimeout: 0, backlightTimeout: 0 });
      // Unlocking starts the owner's wait anew. So will the lift of a finger, which unlocking could lose: it resets the touch chip.
      if (!Bangle.isLocked() && !finger.isDown) Bangle.setLocked(false);
      Bangle.setOptions({ lockTimeout, backlightTimeout });
    },
    onAway(listener) {
      E.on("kill", listener);
      Bangle.on("lock", (isLocked) => {
        if (isLocked) listener();
      });
    },
  };
}
