/**
 * A wireless console, through which anyone in range could read the save or replace the program. It is closed at
 * power-on. Once opened, it closes by itself at a disconnect, or after a few minutes with no connection.
 */
export interface Radio {
  readonly isOpen: boolean;
  setOpen(isOpen: boolean): void;
  /** Called when it has closed by itself. */
  onClosed?: () => void;
}
