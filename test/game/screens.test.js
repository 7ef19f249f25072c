import { expect, test } from "vitest";
import { pixelsToText } from "../../hal/virtual/screen";
import { SCENES } from "../support/scenes";

// After a change to a screen: npx vitest run -u, and look at the difference.
test.each(Object.keys(SCENES))("the %s screen", async (name) => {
  const game = SCENES[name]();
  game.checkRepaint();
  await expect(pixelsToText(game.display.pixels)).toMatchFileSnapshot(`screens/${name}.txt`);
});
