/** The screens whose layouts differ. */
export const enum Page {
  None,
  Title,
  Menu,
  Records,
  /** The bar and the field. */
  Scene,
  Briefing,
  Trophy,
  LevelMap,
}

/** The parts of a page that change one at a time. */
export const enum Part {
  Heading,
  Score,
  Countdown,
  Banner,
  Footer,
  Meter,
  Picture,
  ScrollBar,
  /** Plus its place in a list. */
  Row,
}

/**
 * What is on the glass. A panel has no frame buffer to compare with, and all of it takes a tenth of a second or more.
 * So each part is known by some words that say all that it shows, and is painted only when those change.
 */
export function createPainter() {
  const shown: (string | undefined)[] = [];

  const painter = {
    page: Page.None,
    /** True if another page was there, so that all must be painted. */
    turnTo(page: Page) {
      "warm";
      if (page === painter.page) return false;
      painter.page = page;
      shown.splice(0);
      return true;
    },
    /** True if the part shows something else now. The caller must then paint it. */
    update(part: Part, contents: string) {
      "warm";
      if (shown[part] === contents) return false;
      shown[part] = contents;
      return true;
    },
    /** Undefined if it has yet to be painted. Otherwise its ground is there, and only its words need be sent again. */
    contentsOf(part: Part) {
      "inline";
      return shown[part];
    },
    /** Something else has been painted over the part. */
    forget(part: Part) {
      "inline";
      shown[part] = undefined;
    },
    forgetRows: () => void shown.splice(Part.Row),
  };
  return painter;
}

export type Painter = ReturnType<typeof createPainter>;
