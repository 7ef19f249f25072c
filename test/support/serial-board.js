import { spawn } from "node:child_process";
import { once } from "node:events";
import { chmodSync, existsSync, readFileSync, realpathSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { expect, onTestFinished, vi } from "vitest";
import { Flash } from "../../hal/virtual/flash";
import { Storage } from "../../hal/virtual/storage";
import { flashImage, LINUX_FLASH_BYTES } from "./interpreter";
import { ESPRUINO, SOCAT } from "./needs";

/**
 * The hardware of either board, as far as the game and the doctor need it. `ON_BUS` is the addresses that answer.
 * The Linux build has a Pixl.js's memory, less than `flash` asks of an ESP32, so it claims more.
 */
const HARDWARE = `var ON_BUS=[60],W={},answer=a=>{if(!ON_BUS.includes(a))throw new Error("jshI2CWrite: slave doesn't ACK the transfer")};
  var I2C1={setup:()=>{},writeTo:answer,readFrom:answer};global.pinMode=()=>{};
  global.digitalRead=p=>p<40?1:0;global.setWatch=(f,p)=>W[p]=f;
  var tap=(p,closed)=>[closed,!closed].forEach(s=>W[p]({pin:p,state:s,time:getTime()}));
  var g=Graphics.createArrayBuffer(128,64,1,{msb:true});g.flip=()=>{};
  process.memory=()=>({free:4000,total:4095});
  var NRF={wake(){},sleep(){},on(){},getSecurityStatus:()=>({})};E.setConsole=()=>{};
  E.getBattery=()=>100;global.LED1={write(){}};
  var Pixl={setContrast(){},setLCDPower(){}},Bluetooth={setConsole(){}},BTN1=41,BTN2=42,BTN3=43,BTN4=44;`;

/**
 * Options for tests that type at the Linux build. One thread fills its input queue while another empties it, with no
 * lock, and on a busy machine it can stop answering for good. The emulated Pixl.js runs the same code with no retry.
 */
export const LIVE_CONSOLE = { retry: 2 };

/**
 * The real interpreter behind a pseudo-terminal, with this process in the middle of the line.
 * `toBoard` and `fromBoard` may change or drop what passes.
 */
export async function serialBoard(box, { files = {}, hardware = "" } = {}) {
  writeFileSync(box.path("espruino.flash"), flashImage({ ".boot0": HARDWARE + hardware, ...files }));
  let espruino;
  let cable;
  const board = {
    port: box.path("tty"),
    said: "",
    toBoard: (text) => text,
    fromBoard: (text) => text,
    type: (line) => espruino.stdin.write(`\x10${line}\n`),
    async ask(expression) {
      board.said = "";
      board.type(`print("="+JSON.stringify(${expression})+"=")`);
      return JSON.parse(
        await vi.waitFor(() => /=(.+)=\r/.exec(board.said)?.[1] ?? expect.unreachable(board.said), 15_000),
      );
    },
    async powerCycle() {
      if (espruino?.kill("SIGKILL")) await once(espruino, "close");
      espruino = spawn(ESPRUINO, [], { cwd: box.folder });
      espruino.stdin.on("error", () => {});
      espruino.stdout.on("data", (data) => {
        board.said += data.toString("latin1");
        cable?.write(board.fromBoard(data.toString("latin1")), "latin1");
      });
      await board.ask("1");
    },
    async plug() {
      const socat = spawn(SOCAT, [`PTY,link=${board.port},raw,echo=0`, "STDIO"]);
      attach(socat.stdout, socat.stdin);
      board.unplug = () => socat.kill();
      await vi.waitUntil(() => existsSync(board.port), 5000);
      chmodSync(realpathSync(board.port), 0o600);
    },
    /** The same line on a loopback socket, which only the espruino CLI can open, as with Bluetooth. */
    async listen() {
      const server = createServer((socket) => attach(socket, socket));
      await once(server.listen(0, "127.0.0.1"), "listening");
      onTestFinished(() => void server.close());
      return `tcp://127.0.0.1:${server.address().port}`;
    },
    storage() {
      const flash = new Flash(LINUX_FLASH_BYTES);
      flash.bytes.set(readFileSync(box.path("espruino.flash")));
      return new Storage(flash);
    },
  };
  const attach = (input, output) => {
    cable = output.on("error", () => {});
    input.on("data", (data) => espruino.stdin.write(board.toBoard(data.toString("latin1")), "latin1"));
  };
  onTestFinished(() => {
    espruino.kill("SIGKILL");
    board.unplug();
  });
  await board.powerCycle();
  await board.plug();
  return board;
}
