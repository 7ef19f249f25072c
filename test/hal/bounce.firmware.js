// A program that is not Snake, on the same HAL: a ball crosses the display, and a press turns it round.
import { Light } from "../../hal/display";

export function bounce({ display, buttons, clock }) {
  let x = 0;
  let way = 4;
  const ball = (paint) => {
    display.canvas[paint](x, 30, x + 3, 33);
    display.show(x, 30, 4, 4);
  };
  display.canvas.clear();
  display.setLight(Light.On);
  buttons.listen(() => (way = -way));
  clock.pace(100, {
    tick() {
      ball("clearRect");
      x = (x + way + display.width) % display.width;
      ball("fillRect");
    },
  });
}
