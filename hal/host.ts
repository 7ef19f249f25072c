/** The system of a device that has other uses, such as a watch, on which the program is one app among many. */
export interface Host {
  /** Its owner has chosen light words on a dark ground. */
  readonly isDark: boolean;
  /** Keeps the device from locking, or leaves that to its owner's settings again. */
  stayUnlocked(isWanted: boolean): void;
  /** Calls the listener when the device locks, and just before the program is closed. No timer runs after a close. */
  onAway(listener: () => void): void;
}
