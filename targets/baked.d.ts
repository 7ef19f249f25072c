// Constants that the build writes into each bundle.

declare const WIRING: import("../hal/wiring").Wiring;
declare const EDITION: import("../src/edition").Edition;
declare const MAZES: string[];
declare const CAMPAIGN: string[];
declare const ARENAS: string[];
