import type { Beat, Clock } from "../clock";
import { Timers } from "../virtual/timers";

export class MockClock implements Clock {
  readonly timers = new Timers();
  private timer = 0;
  private pulse = 0;

  now() {
    return this.timers.now / 1000;
  }

  after(ms: number, task: () => void) {
    if (!(ms >= 0)) throw new Error(`a wait of ${ms} ms`);
    this.cancel();
    this.timer = this.timers.add(task, ms, false);
  }

  paced(task: () => void): Beat {
    return Object.assign(() => task(), { isPaced: true as const });
  }

  every(ms: number, task: Beat) {
    if (!task.isPaced) throw new Error("a task that `paced` did not make");
    if (!(ms >= 1)) throw new Error(`a pace of ${ms} ms`);
    let due = this.timers.now;
    const beat = () => {
      if (this.timers.now > (due += ms) + ms) this.every(ms, task);
      try {
        task();
      } catch (error) {
        this.cancel();
        throw error;
      }
    };
    this.cancel();
    this.timer = this.timers.add(beat, ms, true);
  }

  cancel() {
    this.timers.remove(this.timer);
  }

  heartbeat(task?: () => void) {
    this.timers.remove(this.pulse);
    if (task) this.pulse = this.timers.add(task, 1000, true);
  }
}
