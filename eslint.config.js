import js from "@eslint/js";
import globals from "globals";
import ts from "typescript-eslint";

const forbid = (files, regex, message) => ({
  files,
  rules: { "no-restricted-imports": ["error", { patterns: [{ regex, message }] }] },
});

export default ts.config(
  { ignores: ["dist"] },
  js.configs.recommended,
  ts.configs.recommended,
  { files: ["**/*.{js,mjs}"], languageOptions: { globals: globals.node } },
  // The interpreter's globals are named in these files themselves.
  {
    files: ["test/**/*.{espruino,firmware}.js"],
    languageOptions: { globals: Object.fromEntries(Object.keys(globals.node).map((name) => [name, "off"])) },
  },
  {
    files: ["test/**/*.espruino.js"],
    languageOptions: { sourceType: "script" },
    rules: { "no-var": "off", "@typescript-eslint/no-unused-vars": "off" },
  },
  { files: ["test/web/**"], languageOptions: { globals: globals.browser } },
  // Enums here also hold sizes and codes, of which two may be equal.
  {
    rules: {
      "@typescript-eslint/no-duplicate-enum-values": "off",
      "@typescript-eslint/no-unused-vars": ["error", { argsIgnorePattern: "^_" }],
    },
    ignores: ["test/**/*.espruino.js"],
  },

  // In the firmware, one statement does one thing.
  {
    files: ["src/**/*.ts", "hal/espruino/**/*.ts"],
    rules: {
      "no-nested-ternary": "error",
      "no-multi-assign": "error",
      "no-return-assign": ["error", "always"],
    },
  },

  // Imports point one way: targets to src and hal, src to the contracts, hal to nothing above it.
  forbid(
    ["src/**"],
    "^[^.]|/targets/|/hal/.*/",
    "src may import only src and the contracts at the top of hal.",
  ),
  forbid(
    ["src/views/**", "src/levels/**"],
    "^[^.]|/targets/|/hal/.*/|/(modes|screens|save|steering)/",
    "Views and levels know nothing of the game or of any board.",
  ),
  forbid(["src/engine/**"], "^(?!\\./)", "The engine imports only the engine."),
  forbid(["targets/compiler/*.ts"], "^\\.\\./", "The compiler imports nothing else of ours."),
  forbid(["targets/compiler/*/**"], "^\\.\\./\\.\\./", "The compiler imports nothing else of ours."),
  forbid(
    ["targets/node/**"],
    "/compiler/(?!(compile|bundle|locate)$)",
    "The compiler's entry is compile.ts, with bundle.ts and locate.ts for its results.",
  ),
  forbid(["hal/**"], "^[^.]|/(src|targets)/", "hal imports only hal."),
  forbid(
    ["hal/espruino/**"],
    "^[^.]|/(src|targets|mock|virtual)/",
    "Firmware imports only the contracts and itself.",
  ),
  forbid(
    ["targets/{boards,edition,formats,link,simulator,web}/**"],
    "^node:|/node/|/compiler/(?!(translate|bundle|locate|syntax/pretokenised)$)",
    "This code also runs in a browser.",
  ),
);
