import { RuntimeError } from '@hsdk/diagnostics';
import { limits } from '@hsdk/graph';
import { WakeUp } from '../../time/wake-up.ts';
import { Trigger } from './trigger.ts';

/** A candidate per wake that the operator asked for, in order of time. */
export class OnTimer extends Trigger {
  /** The wakes to come are those from `first` up to `end`, ascending. */
  private wakes = new Float64Array(4);
  private first = 0;
  private end = 0;
  private readonly alarm = new WakeUp(this.operator.clock, this.operator.plan.id, () =>
    this.operator.wake(),
  );

  add(time: number): void {
    if (this.end === this.wakes.length) this.makeRoom();
    const { wakes } = this;
    let index = this.end++;
    for (; index > this.first && wakes[index - 1] > time; index--) wakes[index] = wakes[index - 1];
    wakes[index] = time;
  }

  hasCandidate(): boolean {
    return this.first < this.end && this.alarm.isDue(this.wakes[this.first]);
  }

  take(): void {
    this.moment.time = this.wakes[this.first++];
    if (this.first === this.end) this.clear();
  }

  settle(): void {
    this.operator.wake();
  }

  /** Only the operator's own callbacks can ask for a wake, so with none left none can follow. */
  exhausted(): boolean {
    return this.first === this.end;
  }

  nextTime(): number {
    return this.first < this.end ? this.wakes[this.first] : Number.NaN;
  }

  override cancel(): void {
    this.clear();
    this.alarm.cancel();
  }

  private clear(): void {
    this.first = 0;
    this.end = 0;
  }

  private makeRoom(): void {
    const { wakes, first, end } = this;
    if (end - first >= limits.queueDepth) {
      const message = `${this.operator.path} has ${end - first} wakes waiting; ask for each in its turn`;
      throw new RuntimeError('ResourceExhausted', message);
    }
    wakes.copyWithin(0, first, end);
    this.first = 0;
    this.end = end - first;
    if (this.end * 2 <= wakes.length) return;
    this.wakes = new Float64Array(wakes.length * 2);
    this.wakes.set(wakes);
  }
}
