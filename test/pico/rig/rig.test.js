import { describe, expect, test } from "vitest";
import { configOf } from "../../support/handheld";
import { PICO } from "../../support/needs";
import { Pico } from "./pico";

const SPI = { config: configOf({ board: "pico", bus: "spi" }) };

/** The ms that a statement takes on a board, by the board's own clock. */
const timeOf = (pico, code) => 1000 * pico.ask(`(function(t){${code};return getTime()-t})(getTime())`);

describe.skipIf(!PICO)("the emulated Pico", () => {
  test("its quick core ends with the memory and the clock that rp2040js ends with", () => {
    const program = `var g=Graphics.createArrayBuffer(64,32,1),n=[];g.drawString("snake",3,4).drawCircle(9,9,7);
      for(var i=-9;i<9;i++)n.push((i*7919<<9>>2)/(i|1),Math.sin(i),i%4);print(JSON.stringify(n.sort()),E.CRC32(g.buffer))`;
    const [quick, plain] = [true, false].map((isFast) => Pico.boot(program, {}, { isFast }));
    expect([quick.exceptions, quick.said, quick.busy]).toEqual([[], plain.said, plain.busy]);
    expect(Buffer.compare(quick.chip.mcu.sram, plain.chip.mcu.sram)).toBe(0);
  });

  test("it sleeps between timers, and they keep time", () => {
    const pico = Pico.boot("var n=0;setInterval(()=>n++,100)").wait(10_050);
    expect(pico.busy).toBeLessThan(100);
    expect(pico.ask("n")).toBe(100);
  });

  test("an I2C byte takes nine clocks, and an address that nobody has throws", () => {
    const pico = Pico.boot(`I2C1.setup({sda:4,scl:5,bitrate:4e5});var bytes=new Uint8Array(1000)`);
    expect(timeOf(pico, "I2C1.writeTo(60,bytes)")).toSatisfy((ms) => ms > 22.5 && ms < 25);
    expect(pico.display.busBytes).toBe(1001);
    expect(() => pico.ask("I2C1.writeTo(61,0)")).toThrow(/jshI2CWrite: I2C I\/O error/);
    expect(timeOf(pico, "I2C1.writeTo(60,0)")).toBeLessThan(1);
  });

  test("an SPI byte takes eight clocks", () => {
    const pico = Pico.boot("SPI1.setup({sck:2,mosi:3,baud:1e6});var bytes=new Uint8Array(1000)", {}, SPI);
    expect(timeOf(pico, "SPI1.write(bytes.buffer)")).toSatisfy((ms) => ms > 8 && ms < 9);
    expect(pico.display.busBytes).toBe(1000);
  });

  test.each([
    ["SPI1", 2, 1],
    ["new SPI()", 2, 1],
    ["SPI1", 18, 0],
  ])("%s with its clock on D%d gives a pixel of %d", (unit, sck, lit) => {
    const allOn = "[0x8d,0x14,0xa5,0xaf]";
    const program = `D8.reset();D8.set();var s=${unit};s.setup({sck:${sck},mosi:3});D6.reset();s.write(${allOn},D7)`;
    expect(Pico.boot(program, {}, SPI).pixels()[0]).toBe(lit);
  });

  test("a switch interrupts at its time, and Storage outlives the power", () => {
    const pico = Pico.boot(`pinMode(10,"input_pullup");
      setWatch(e=>require("Storage").write("at",""+Math.round(e.time*1000)),10,{edge:"falling"})`);
    pico.tap("up", 500).wait(1000).powerOn().settle();
    expect([pico.ask('require("Storage").read("at")'), pico.storage().read("at")]).toEqual(["500", "500"]);
  });
});
