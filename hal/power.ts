export interface Power {
  /** Called once the display is off and all is saved. On a battery it does not return: the board wakes by booting. */
  sleep(): void;
  /** The battery is nearly empty. False where the board cannot tell. */
  isLow(): boolean;
  readonly hasBacklight: boolean;
  /** Does nothing where there is none. */
  backlight(on: boolean): void;
}
