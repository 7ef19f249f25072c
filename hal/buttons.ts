export const enum Button {
  Right,
  Down,
  Left,
  Up,
  Action,
  RivalLeft,
  RivalRight,
}

/** Which buttons a board has, and where the thumbs find them. */
export const enum Layout {
  /** Four arrows and Action. */
  Pad,
  /** The same, and two for a second player. */
  PadAndRival,
  /** Clockwise from the top left: Up, Right, Action, Down. */
  Corners,
}

export interface Buttons {
  readonly layout: Layout;
  /** Calls `onPress` once for each press, however the contact bounces and however long it is held. */
  listen(onPress: (button: Button) => void): void;
}
