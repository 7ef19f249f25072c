import { ili9341 } from "./ili9341";
import { st7735 } from "./st7735";
import { st7789 } from "./st7789";

/** The colour controllers, by the name that a config file gives. A bundle keeps the one that it uses. */
export const TFT_CHIPS = { st7789, st7735, ili9341 };

export type TftName = keyof typeof TFT_CHIPS;

/** The sizes of glass that each is sold with. The first is the default. */
export const TFT_SIZES: Record<TftName, string[]> = {
  st7789: ["240x240", "240x135", "320x240"],
  st7735: ["160x128", "160x80"],
  ili9341: ["320x240"],
};
