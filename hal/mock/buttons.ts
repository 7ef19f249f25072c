import { Button, type Buttons, Layout } from "../buttons";

export class MockButtons implements Buttons {
  private onPress?: (button: Button) => void;

  constructor(readonly layout: Layout) {}

  listen(onPress: (button: Button) => void) {
    if (this.onPress) throw new Error("two listeners");
    this.onPress = onPress;
  }

  has(button: Button) {
    return button > Button.Action
      ? this.layout === Layout.PadAndRival
      : button !== Button.Left || this.layout !== Layout.Corners;
  }

  press(button: Button) {
    if (!this.has(button)) throw new Error(`this layout has no button ${button}`);
    if (!this.onPress) throw new Error("nothing listens to the buttons");
    this.onPress(button);
  }
}
