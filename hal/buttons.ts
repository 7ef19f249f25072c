export const enum Button {
  Right,
  Down,
  Left,
  Up,
  Action,
  RivalLeft,
  RivalRight,
  /** A touch screen, which is pressed, held and released like any other. `Buttons.finger` says where. */
  Finger,
}

/** Which buttons a board has, and where the thumbs find them. */
export const enum Layout {
  /** Four arrows and Action. */
  Pad,
  /** The same, and two for a second player. */
  PadAndRival,
  /** Clockwise from the top left: Up, Right, Action, Down. */
  Corners,
  /** Left and Right. If one is above the other, that is Left. */
  TwoButtons,
  /** Finger and Action. */
  Touch,
  /** The same on a watch, where a finger glides, and a long press of Action leaves the program. */
  Drag,
}

/** How long a button is down before that counts as a hold. */
export const HOLD_MS = 500;

/** How long a contact must stay open to count as open. Anything shorter is bounce. */
export const SETTLE_MS = 20;

export type ButtonListener = (button: Button) => void;

/** Where a touch screen is touched, or last was, in whole pixels within the picture. */
export interface Finger {
  readonly x: number;
  readonly y: number;
  /** Calls the listener when the place changes, between a press and its release. */
  onMove(listener: () => void): void;
}

export interface Buttons {
  readonly layout: Layout;
  /** Only a touch screen has one. */
  readonly finger?: Finger;
  /**
   * Each press is reported as it begins, and once, however the contact bounces. If it lasts `HOLD_MS` it is then
   * reported as a hold. Its release comes last. A program that asks only for presses carries no code for the rest.
   */
  listen(onPress: ButtonListener, onRelease?: ButtonListener, onHold?: ButtonListener): void;
}
