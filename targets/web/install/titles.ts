import { BOARDS } from "../../boards";

/** Choices as a shop lists them. */
const TITLES: Record<string, Record<string, string>> = {
  board: Object.fromEntries(Object.entries(BOARDS).map(([board, { title }]) => [board, title])),
  display: {
    ssd1306: "0.96″ OLED (SSD1306)",
    sh1106: "1.3″ OLED (SH1106)",
    ssd1309: "2.42″ OLED (SSD1309)",
  },
  bus: { i2c: "I2C, 4 pins", spi: "SPI, 6 or 7 pins" },
  controls: { pad: "5 switches", corners: "4 switches", joystick: "Thumb stick" },
};

export const titleOf = (key: string, choice: string) => TITLES[key]?.[choice] ?? choice;
