declare const PREBUILT: import("../simulator/page-firmware").Prebuilt;
declare const COMPILER: import("../simulator/page-firmware").Compiler;
