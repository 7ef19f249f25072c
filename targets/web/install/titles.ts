import { BOARDS } from "../../boards";

/** Choices as a shop lists them. */
const TITLES: Record<string, Record<string, string>> = {
  board: Object.fromEntries(Object.entries(BOARDS).map(([board, { title }]) => [board, title])),
  display: {
    ssd1306: "0.96″ OLED (SSD1306)",
    sh1106: "1.3″ OLED (SH1106)",
    ssd1309: "2.42″ OLED (SSD1309)",
    st7735: "0.96″ or 1.8″ colour (ST7735)",
    st7789: "1.14″ to 2″ colour (ST7789)",
    ili9341: "2.2″ to 3.2″ colour (ILI9341)",
  },
  bus: { i2c: "I2C, 4 pins", spi: "SPI, 6 or 7 pins" },
  controls: {
    pad: "5 switches",
    corners: "4 switches",
    joystick: "Thumb stick",
    "two-buttons": "2 buttons",
    touch: "Touch screen",
  },
  modes: { "blockade-1p": "Blockade for one", "blockade-2p": "Blockade for two" },
};

export function titleOf(key: string, choice: string) {
  const title = TITLES[key]?.[choice] ?? choice;
  if (key === "size") return title.replace("x", " × ");
  return key === "modes" ? title[0].toUpperCase() + title.slice(1) : title;
}
