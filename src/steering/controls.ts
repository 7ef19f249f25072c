import { Button, Layout } from "../../hal/buttons";

/** What a press means in play. The first four are the engine's directions. */
export const enum Intent {
  Right,
  Down,
  Left,
  Up,
  TurnLeft,
  TurnRight,
  RivalTurnLeft,
  RivalTurnRight,
  Pause,
}

export const hasFinger = (layout: Layout) => {
  "inline";
  return layout === Layout.Touch || layout === Layout.Drag;
};

/** Four corners leave two thumbs a side each: the left ones turn left, the top right one turns right. */
export const soloIntent = (layout: Layout, button: Button): Intent => {
  "warm";
  if (button === Button.Action) return Intent.Pause;
  if (layout === Layout.Corners || layout === Layout.TwoButtons)
    return button === Button.Right ? Intent.TurnRight : Intent.TurnLeft;
  return button < Button.Action ? (button as number) : button + (Intent.TurnLeft - Button.RivalLeft);
};

/** When two share the buttons, what each does: Right, Down, Left, Up, Action. */
const DUEL_ON_PAD = [
  Intent.RivalTurnRight,
  Intent.RivalTurnLeft,
  Intent.TurnLeft,
  Intent.TurnRight,
  Intent.Pause,
];
/** On the corners the players face each other over the short sides, and no button is left for a pause. */
const DUEL_ON_CORNERS = [
  Intent.RivalTurnRight,
  Intent.TurnRight,
  Intent.Pause,
  Intent.TurnLeft,
  Intent.RivalTurnLeft,
];

export const duelIntent = (layout: Layout, button: Button): Intent => {
  if (layout === Layout.Corners) return DUEL_ON_CORNERS[button];
  if (layout === Layout.Pad || hasFinger(layout)) return DUEL_ON_PAD[button];
  if (button > Button.Action) return button + (Intent.RivalTurnLeft - Button.RivalLeft);
  return soloIntent(layout, button);
};

/** These have too few buttons for the menus, and make up for it with taps and holds. */
export const usesHolds = (layout: Layout) => {
  "inline";
  return layout === Layout.TwoButtons || hasFinger(layout);
};

export const backButton = (layout: Layout) => {
  "inline";
  if (usesHolds(layout)) return Button.Up;
  return layout === Layout.Corners ? Button.Right : Button.Left;
};
