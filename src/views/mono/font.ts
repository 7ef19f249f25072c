export const enum Font {
  FirstCode = 32,
  /** Both include the gap to the next letter or line. */
  Width = 6,
  Height = 8,
}
