import { MODES } from "../../targets/formats/replay";
import { bundleFor, configOf } from "../support/handheld";
import { flashImage, interpret } from "../support/interpreter";

// Not the shim of the other runs, whose virtual clock would be counted too: real timers and real watches,
// and only the globals that the Linux build lacks. It has no D33, so "down" moves to another pin.
const PIXL = `g=Graphics.createArrayBuffer(128,64,1,{msb:true});g.flip=g.getColor;
  Pixl=Bluetooth={setConsole:g.getColor};BTN1=D1;BTN2=D2;BTN3=D3;BTN4=D4`;

/** The most blocks in use in the first steps of a game, run from flash. Other tests show that it does not grow. */
export async function measureBlocks(board, mode) {
  const [config, hardware, action] =
    board === "pixl" ? [configOf({ board }), PIXL, 3] : [configOf({ "pins.down": 13 }), "0", 27];
  const { said, output } = await interpret(
    `snake.setting("mode",${MODES.indexOf(mode)});
     global["\\xff"].watches.find(w=>w.pin==${action}).cb({pin:D${action},state:${board === "pixl"},time:1});
     setInterval('print("@"+[snake.status().steps,process.memory().usage]);if(snake.status().steps>5)quit()',200)`,
    { flash: flashImage({ ".boot0": hardware, ".bootcde": await bundleFor(config) }), seconds: 20 },
  );
  if (said.length === 0 || /Uncaught/.test(output)) throw new Error(output);
  return Math.max(...said.map((line) => Number(line.split(",")[1])));
}
