import { Bluetooth } from "./bluetooth";
import { Counter, HANDLER_RETURN, RAM, RAM_BYTES, Register, Stop, STORAGE, theCpu, VECTORS } from "./cpu";
import { Lcd } from "./lcd";
import { Gpio, GPIOTE_PORT, PER_MS, Peripheral, Rtc, Saadc, Uart } from "./peripherals";
import { SOFTDEVICE } from "./softdevice";

/** A peripheral's number is both its interrupt and its page of registers. */
const Id = { UART0: 2, GPIOTE: 6, SAADC: 7, RTC0: 11, RTC1: 17 };
/** Registers that always say so: the slow clock has started, and flash is ready. */
const READY = [0x40000104, 0x4001e400];
const [GPIO, SYSTEM] = [0x50000, 0xe000e];
const Nvic = { ISER: 0x100, ICER: 0x180, ISPR: 0x200, ICPR: 0x280, IPR: 0x400, ICSR: 0xd04, AIRCR: 0xd0c };
const SYSTICK = -1;
const PER_SYSTICK = Math.round(2 ** 24 / 2.5);
/** What the core pushes on taking an interrupt, with room for the floating-point registers. */
const FRAME = 0x68;
const PAINT = 0xa5;

/** An nRF52832 with the Pixl.js's LCD on its pins, from one power-on. All that it holds is plain data. */
export class Chip {
  ram = Buffer.alloc(RAM_BYTES);
  registers = new Uint32Array(Register.Count);
  instructions = 0;
  /** Time in which no instruction ran: asleep, or stalled by flash. */
  skipped = 0;
  lcd = new Lcd();
  gpio = new Gpio();
  bluetooth = new Bluetooth();
  parts = {
    [Id.UART0]: new Uart(),
    [Id.GPIOTE]: new Peripheral(),
    [Id.SAADC]: new Saadc(),
    [Id.RTC1]: new Rtc(),
  };
  /** Registers that only keep what is written to them. */
  plain = {};
  clock = Object.assign(new Rtc(), { since: 0 });
  /** Changes of pins that are yet to come, in order. */
  edges = [];

  enabled = 0;
  pending = 0;
  priorities = new Uint8Array(64);
  sysTickAt = PER_SYSTICK;
  /** The exception being handled, and the registers to go back to. Handlers do not nest. */
  active = 0;
  interrupted = null;
  hadInterrupt = false;
  hasSoftDevice = false;
  socEvents = 0;

  isOn = true;
  /** Since when it has waited for an event; null while it is awake. */
  asleepSince = null;
  /** Words changed and pages erased, and how many of those the power lasts for. */
  flashOperations = 0;
  cutAt = Infinity;
  exceptions = [];

  /** `flash` is from Storage's start on, and is changed in place. */
  constructor(flash) {
    const cpu = theCpu();
    this.flash = flash;
    this.ram.fill(PAINT, cpu.symbols.end - RAM);
    this.registers[Register.SP] = cpu.flash.readUInt32LE(VECTORS);
    this.registers[Register.PC] = cpu.flash.readUInt32LE(VECTORS + 4) - 1;
  }

  get uart() {
    return this.parts[Id.UART0];
  }

  get adc() {
    return this.parts[Id.SAADC];
  }

  get now() {
    const { chip, counters } = theCpu();
    return this.skipped + (chip === this ? counters[Counter.Instructions] : this.instructions);
  }

  /** Bytes at the bottom of the stack that nothing has written to. */
  get stackLeft() {
    return this.ram.subarray(theCpu().symbols.end - RAM).findIndex((byte) => byte !== PAINT) & ~3;
  }

  repaintStack() {
    this.ram.fill(PAINT, theCpu().symbols.end - RAM, this.registers[Register.SP] - RAM);
  }

  /** Runs until the time `until`, or until `isDone()`, which is asked at least every `stride` instructions. */
  run(until, isDone = () => false, stride = Infinity) {
    const cpu = theCpu();
    if (cpu.lastChip !== this) cpu.forgetRamCode();
    cpu.chip = cpu.lastChip = this;
    cpu.ram.set(this.ram);
    cpu.flash.set(this.flash, STORAGE);
    cpu.registers.set(this.registers);
    cpu.counters[Counter.Instructions] = this.instructions;
    try {
      while (this.isOn && this.now < until && !isDone()) this.advance(cpu, until, stride);
    } finally {
      cpu.ram.copy(this.ram);
      cpu.flash.copy(this.flash, 0, STORAGE);
      this.registers.set(cpu.registers);
      this.instructions = cpu.counters[Counter.Instructions];
      cpu.chip = undefined;
    }
  }

  advance(cpu, until, stride) {
    const { counters, registers } = cpu;
    const next = Math.min(until, this.catchUp());
    const count = counters[Counter.Instructions];
    const wanted = this.active ? undefined : count >= this.sysTickAt ? SYSTICK : this.mostUrgent();
    if (wanted === undefined && this.asleepSince !== null)
      return void (this.skipped += Math.ceil(next - this.now));
    this.asleepSince = null;

    const isMasked = registers[Register.PRIMASK] || registers[Register.BASEPRI];
    if (wanted !== undefined && !isMasked) return this.enter(cpu, wanted);
    const untilSysTick = this.active ? Infinity : this.sysTickAt - count;
    counters[Counter.Limit] =
      count + Math.min(next - this.now, stride, wanted === undefined ? untilSysTick : 1);
    const stop = this.execute(cpu);
    if (stop === Stop.Svc) this.serve(cpu);
    if (stop === Stop.Trap) {
      const text = cpu.at(registers[1]);
      this.exceptions.push(text.toString("latin1", 0, text.indexOf(0)));
    }
  }

  execute(cpu) {
    try {
      return cpu.run();
    } catch (cause) {
      const where = cpu.functionAt(cpu.counters[Counter.LastBlock]);
      throw new Error(`the firmware crashed in ${where} at ${this.now / PER_MS} ms: ${cause.message}`, {
        cause,
      });
    }
  }

  /** Lets all that is due happen, and returns when something next will. */
  catchUp() {
    const { now, edges } = this;
    while (edges[0]?.at <= now) {
      const { pin, level } = edges.shift();
      this.gpio.driven[pin] = level;
      this.sense();
    }
    if (this.bluetooth.due <= now) this.bluetooth.act(this);
    let next = Math.min(edges[0]?.at ?? Infinity, this.bluetooth.due);
    for (const id in this.parts) {
      const part = this.parts[id];
      while (part.due <= now) part.act();
      if (part.interrupts && this.active !== 16 + Number(id)) this.pending |= 1 << id;
      next = Math.min(next, part.due);
    }
    return next;
  }

  sense() {
    if (this.gpio.detects()) this.parts[Id.GPIOTE].raise(GPIOTE_PORT);
  }

  mostUrgent() {
    let best;
    for (let irq = 0, bits = this.pending & this.enabled; bits; irq++, bits >>>= 1)
      if (bits & 1 && !(this.priorities[best] <= this.priorities[irq])) best = irq;
    return best;
  }

  enter({ registers, flash }, irq) {
    if (irq === SYSTICK) this.sysTickAt += PER_SYSTICK;
    else this.pending &= ~(1 << irq);
    this.active = 16 + irq;
    this.hadInterrupt = true;
    this.interrupted = registers.slice();
    registers[Register.SP] = (registers[Register.SP] - FRAME) & ~7;
    registers[Register.LR] = HANDLER_RETURN + 1;
    registers[Register.PC] = flash.readUInt32LE(VECTORS + 4 * this.active) - 1;
  }

  serve({ registers, flash, at }) {
    const call = registers[Register.PC] - 2;
    if (call !== HANDLER_RETURN) registers[0] = SOFTDEVICE[flash[call]]?.(this, at, registers) ?? 0;
    else {
      registers.set(this.interrupted);
      this.active = 0;
    }
  }

  pend(irq) {
    this.pending |= 1 << irq;
  }

  waitForEvent() {
    if (!this.hadInterrupt) this.asleepSince = this.now;
    this.hadInterrupt = false;
  }

  /** Stalls for a word or a page, and says whether the power lasted. */
  useFlash(time, changesAnything = true) {
    if (changesAnything && this.flashOperations >= this.cutAt) this.isOn = false;
    if (!this.isOn) return false;
    if (changesAnything) this.flashOperations++;
    this.skipped += time;
    return true;
  }

  partAt(page) {
    return page === GPIO ? this.gpio : page === 0x40000 + Id.RTC0 ? this.clock : this.parts[page - 0x40000];
  }

  read(address) {
    const [page, offset] = [address >>> 12, address & 0xfff];
    if (page === SYSTEM) {
      if (offset === Nvic.ISER || offset === Nvic.ICER) return this.enabled;
      if (offset === Nvic.ISPR || offset === Nvic.ICPR) return this.pending;
      if (offset === Nvic.ICSR) return this.active;
      if (offset - Nvic.IPR in this.priorities) return this.priorities[offset - Nvic.IPR];
    }
    if (READY.includes(address)) return 1;
    return this.partAt(page)?.read(offset, this.now) ?? this.plain[address] ?? 0;
  }

  write(address, value) {
    const page = address >>> 12;
    const offset = address & 0xfff;
    if (page === GPIO) {
      if (!this.gpio.write(offset, value)) this.sense();
      else if (!this.lcd.onWires(this.gpio.out, this.now)) return;
    } else if (page === SYSTEM) this.writeSystem(offset, value);
    else if (page - 0x40000 in this.parts) this.partAt(page).write(offset, value, this.now);
    else return void (this.plain[address] = value);
    // An interrupt may have become due, or a picture whole.
    theCpu().counters[Counter.Limit] = 0;
  }

  writeSystem(offset, value) {
    if (offset === Nvic.ISER) this.enabled |= value;
    else if (offset === Nvic.ICER) this.enabled &= ~value;
    else if (offset === Nvic.ISPR) this.pending |= value;
    else if (offset === Nvic.ICPR) this.pending &= ~value;
    else if (offset - Nvic.IPR in this.priorities) this.priorities[offset - Nvic.IPR] = value;
    else if (offset === Nvic.AIRCR && value & 4)
      throw new Error(`it rebooted, having said ${this.uart.sent}`);
  }
}
