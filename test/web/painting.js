import { parseLevels } from "../../targets/formats/level-file";

export const [ERASE, WALL, PRIZE, START] = [0, 1, 2, 3];
export const cell = (x, y) => y * 32 + x;

export async function pointsOf({ page }, ...cells) {
  await page.locator("#canvas").scrollIntoViewIfNeeded();
  const box = await page.locator("#canvas").boundingBox();
  return cells.map(([x, y]) => ({
    x: box.x + ((x + 0.5) * box.width) / 32,
    y: box.y + ((y + 0.5) * box.height) / 14,
  }));
}

/** One stroke of the mouse through these cells. */
export async function paint(tab, brush, ...cells) {
  const { mouse } = tab.page;
  await tab.page.check(`[name=brush][value="${brush}"]`);
  for (const [index, { x, y }] of (await pointsOf(tab, ...cells)).entries()) {
    await mouse.move(x, y);
    if (index === 0) await mouse.down();
  }
  await mouse.up();
}

export const levelsOf = async ({ download }, button) => parseLevels(await download(button), "a.txt");
export const levelOf = async (tab) => (await levelsOf(tab, "#save-level"))[0];
export const namesIn = ({ page }) => page.$$eval("#levels button", (all) => all.map(({ title }) => title));
