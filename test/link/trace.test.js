import { readFileSync, rmSync } from "node:fs";
import { expect, test } from "vitest";
import { expectRefusal, sandbox } from "../support/command";
import { interpret } from "../support/interpreter";
import { ESPRUINO } from "../support/needs";

const PROGRAM = `function inner(count: number): number {
  print("a line that is long enough to be cut at its start, when it is quoted", count);
  if (count > 0) return inner(count - 1) + 1;
  throw new Error("deep");
}
print("starting");
inner(1);
`;

// Code in RAM is reported as an ESP32 reports code in flash: with no file, and counted from its function's start.
test.skipIf(!ESPRUINO)("trace places frames that name no file by the code that they quote", async () => {
  const box = sandbox({ "main.ts": PROGRAM });
  await box.run("build", "--entry", "main.ts", "--board", "esp32", "--out", ".");
  const code = readFileSync(box.path("esp32.js"), "utf8");
  const { output } = await interpret(`setTimeout(quit,1);${code}`);
  expect(output).toMatch(/at \w+ \(:1:\d+\)/);

  const trace = () => box.run("trace", "--map", "esp32.js.map", output);
  expect((await trace()).stdout).toMatch(
    /^Uncaught Error: deep\n {2}at main.ts:4\n {2}at main.ts:3\n {2}at main.ts:7\n$/,
  );
  rmSync(box.path("esp32.js"));
  expectRefusal(await trace(), /needs the bundle too/);
});
