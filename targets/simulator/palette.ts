type Colour = [red: number, green: number, blue: number];

/** A dark pixel and a set one: light on an OLED, ink on the Pixl.js's LCD. */
export const paletteOf = (isPixl: boolean): [Colour, Colour] =>
  isPixl
    ? [
        [186, 199, 176],
        [26, 34, 30],
      ]
    : [
        [6, 9, 14],
        [176, 228, 255],
      ];
