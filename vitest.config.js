import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["test/**/*.test.js"],
    globalSetup: "test/support/set-up.js",
    // Workers keep their modules, and with them the bundles that they have built.
    isolate: false,
    unstubGlobals: true,
    restoreMocks: true,
    maxWorkers: "100%",
    testTimeout: 600_000,
    hookTimeout: 600_000,
  },
});
