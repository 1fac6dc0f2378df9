import type { OperatorSketch, Selection, SketchEvent } from '@hsdk/testing';
import { alignedSets } from '../alignment.ts';
import { Attempts } from '../attempts.ts';
import { check } from '../fault.ts';
import { isAfterReset } from '../losses.ts';
import type { Sample } from '../picks.ts';
import { MS } from '../run.ts';
import { isDegraded } from '../selection.ts';
import { checkSide, maySkip, type Occasion } from './sides.ts';
import type { Sent, Stream } from './stream.ts';

/** One operator of a run on several threads, followed through its own entries of the log. */
export class Consumer {
  readonly drivers: Stream[];
  readonly attempts: Attempts;
  /** Whether its times can have gone backwards, so that it may want what a history has discarded. */
  readonly mayStepBack: boolean;
  activations = 0;
  /** Whether it has said that it takes no more candidates. */
  completed = false;
  calledFinish = false;
  private readonly sides: Stream[];
  /** The sets that are still to come under `onAligned`, if its members' streams decide them. */
  private readonly sets: Sample[][] | undefined;
  /** The inputs that its last tick must default, and whether its latest one did. */
  private readonly guarded: Stream[];
  private isSafe = false;
  private busy = false;
  private restarting = false;
  /** What it was given for its present candidate, and the entry before that. */
  private selection: Selection | undefined;
  private lastEntry = -1;
  private fires = false;
  private lastAnswer = false;
  private previousTime = Number.POSITIVE_INFINITY;

  constructor(
    readonly sketch: OperatorSketch,
    readonly name: string,
    readonly streams: readonly Stream[],
  ) {
    const { trigger, restartOnFailure } = sketch.contract;
    this.attempts = new Attempts(restartOnFailure);
    this.drivers = streams.filter(({ is }) => !is.rules.selector);
    this.sides = streams.filter(({ is }) => is.rules.selector);
    this.mayStepBack =
      trigger.kind === 'onNotified' ||
      (trigger.kind === 'onTimer' && restartOnFailure !== undefined) ||
      streams.some(({ steppedBack }) => steppedBack);
    this.guarded = streams.filter(
      ({ is }) => trigger.kind === 'onClock' && is.rules.otherwise === 'safeDefault',
    );
    const isWhole = this.drivers.every((it) => !it.steppedBack && it.is.counts.lost === 0);
    if (trigger.kind !== 'onAligned' || !isWhole) return;
    const members = this.drivers.map(({ sent }) => sent);
    this.sets = alignedSets(members, trigger.windowMs * MS);
  }

  take(event: SketchEvent, entry: number, now: number): void {
    const { name } = this;
    if (['start', 'predicate', 'compute', 'finish'].includes(event.kind)) {
      check(!this.busy && !this.calledFinish, () => `${name} was called out of turn`);
    }
    if (event.kind === 'predicate') {
      this.open(event, entry, now);
      const isRepeat = this.lastAnswer && this.sketch.contract.predicate?.firing === 'risingEdge';
      this.fires = event.answer && !isRepeat;
      this.lastAnswer = event.answer;
    } else if (event.kind === 'compute') {
      this.compute(event, entry, now);
    } else if (event.kind === 'resume' && !this.calledFinish) {
      this.checkUnchanged(event);
    } else if (event.kind === 'start') {
      this.restarting = false;
    } else if (event.kind === 'finish') {
      this.calledFinish = true;
    } else if (event.kind === 'release') {
      check(event.was === event.is, () => `a tensor changed while ${name} retained it`);
    } else if (event.kind === 'return') {
      this.leave(event.ends);
    }
    this.lastEntry = entry;
  }

  /** Whether it is sure to have a candidate that it could run at once. */
  hasWork(entry: number, now: number): boolean {
    const { trigger, inputs } = this.sketch.contract;
    if (this.activations === 0 || this.busy || this.completed || this.restarting) return false;
    if (inputs.some(({ otherwise }) => otherwise === 'skip')) return false;
    if (trigger.kind === 'onReady') return true;
    if (trigger.kind === 'onClock' && inputs.length === 0) {
      return this.previousTime + trigger.periodMs * MS < now;
    }
    if (trigger.kind !== 'onEach' && trigger.kind !== 'onAnyInput') return false;
    return this.drivers.some((it) => it.next < it.sentBy(entry));
  }

  /** Whether one of its inputs may be too full for the producer to run. */
  mayHold(stream: Stream, entry: number): boolean {
    const { depth, output, label, rules } = stream.is;
    const isHistory = rules.selector !== undefined && !stream.drains;
    if (!stream.blocks || (isHistory && label.pacing === 'live')) return false;
    const gone = Math.max(0, stream.next - Number(this.busy));
    return stream.sentBy(entry) - gone + (output?.maxEmits ?? 1) > Math.min(depth, label.backlog);
  }

  /** Checks that an operator whose streams have ended has settled all that they held for it. */
  checkSpent(entry: number): void {
    const { name, drivers, sets, sketch } = this;
    const { trigger } = sketch.contract;
    const skips =
      sketch.contract.predicate || this.sides.some((it) => it.is.rules.otherwise === 'skip');
    check(
      this.isSafe || skips || this.guarded.length === 0,
      () => `${name} finished without a last tick on its safe defaults`,
    );
    if (sets) this.passOver(sets, entry);
    if (trigger.kind === 'onAligned') return;
    for (const driver of drivers) {
      check(driver.is.counts.dropped.unread === 0, () => `${name} left ${driver.is.path} unread`);
      const rest = driver.sent.slice(driver.next).map((sample) => [sample]);
      this.passOver(driver.blocks ? rest : rest.slice(-1), entry);
    }
  }

  /** Whether its side inputs can have ended an `onClock` operator. */
  private mayEnd(entry: number): boolean {
    const closed = this.sides.filter((side) => side.mayBeClosed(side.sent.length, entry));
    return (
      closed.length === this.sides.length || closed.some(({ is }) => is.rules.otherwise === 'skip')
    );
  }

  private compute(event: Selection & { degraded: boolean }, entry: number, now: number): void {
    const { name, streams } = this;
    if (this.sketch.contract.predicate) {
      check(this.fires, () => `${name} ran against its predicate`);
      this.checkUnchanged(event);
    } else {
      this.open(event, entry, now);
    }
    const degraded = event.inputs.some(isDegraded);
    check(event.degraded === degraded, () => `${name} has degraded: ${event.degraded}`);
    for (const [port, stream] of streams.entries()) {
      stream.lacked ||= stream.drains && event.inputs[port].reason === 'HistoryTooShort';
      for (const sample of stream.identify(event.inputs[port], entry)) stream.delivered.add(sample);
    }
    this.fires = false;
    this.busy = true;
    this.activations++;
  }

  private leave(ends: 'throwing' | 'completing' | undefined): void {
    const { attempts } = this;
    if (!this.busy) return;
    this.busy = false;
    this.restarting = ends === 'throwing';
    if (this.restarting) attempts.fail();
    else attempts.succeed();
    if (ends === 'completing' || attempts.successes === this.sketch.contract.completeAfter) {
      this.completed = true;
    }
  }

  private checkUnchanged({ inputs }: Selection): void {
    const [was, is] = [this.selection?.inputs, inputs].map((it) => JSON.stringify(it));
    check(was === is, () => `the inputs of ${this.name} changed from ${was} to ${is}`);
  }

  /** Checks what it was given for a candidate. */
  private open(seen: Selection, entry: number, now: number): void {
    const { name, streams, sketch } = this;
    const { trigger } = sketch.contract;
    check(!this.completed, () => `${name} ran after it had completed`);
    const heads = this.drivers.flatMap((it) =>
      it.identify(seen.inputs[streams.indexOf(it)], entry),
    );
    const previous = [this.previousTime, ...this.checkHeads(seen, heads, entry)];
    const waited =
      trigger.kind === 'onWindow' &&
      !this.drivers[0].mayHurry(heads[0], entry) &&
      now < heads[0].arrivedAt + trigger.maxWaitMs * MS;
    const occasion = { ...this.occasion(seen.time, entry), previous, waited };
    const guarded = this.guarded.map((side) => seen.inputs[streams.indexOf(side)]);
    const isExtraTick =
      guarded.every(({ reason }) => reason === 'EndOfStream' || reason === 'NotConnected') &&
      this.mayEnd(entry);
    this.isSafe = guarded.every(({ state }) => state === 'defaulted');
    for (const side of this.sides) {
      if (isExtraTick && this.isSafe && this.guarded.includes(side)) continue;
      side.catchUp(Math.max(this.lastEntry, ...heads.map(({ after }) => after)));
      checkSide(side, seen.inputs[streams.indexOf(side)], occasion);
    }
    this.selection = seen;
    this.previousTime = seen.time;
  }

  /** Checks that the samples of a candidate are the next ones, and gives the times of those passed. */
  private checkHeads(seen: Selection, heads: readonly Sent[], entry: number): number[] {
    const { name, drivers, sets } = this;
    const { trigger } = this.sketch.contract;
    const wanted = trigger.kind === 'onAnyInput' ? 1 : drivers.length;
    check(heads.length === wanted, () => `${name} ran on ${heads.length} samples, not ${wanted}`);
    if (wanted === 0) return [];
    const times = heads.map(({ time }) => time);
    const window = trigger.kind === 'onAligned' ? trigger.windowMs * MS : 0;
    check(
      seen.time === Math.max(...times) && seen.time - Math.min(...times) <= window,
      () => `${name} ran for ${seen.time / MS}, on samples of ${times.map((it) => it / MS)}`,
    );
    if (sets) {
      const index = sets.findIndex((set) => set.every((sample, at) => sample === heads[at]));
      check(index >= 0, () => `${name} ran on a set that it would not make on one thread`);
      this.passOver(sets.splice(0, index + 1).slice(0, -1), entry);
    }
    return drivers.flatMap((driver) => {
      const [head] = seen.inputs[this.streams.indexOf(driver)].samples;
      if (head === undefined) return [];
      check(head.sequence >= driver.next, () => `${driver.is.path} went back to an earlier sample`);
      const passed = driver.sent.slice(driver.next, head.sequence);
      driver.next = head.sequence + 1;
      const candidates = passed.map((sample) => [sample]);
      if (driver.blocks && trigger.kind !== 'onAligned') this.passOver(candidates, entry);
      return passed.map(({ time }) => time);
    });
  }

  /** Checks that candidates which no callback saw can have been skipped. */
  private passOver(candidates: readonly (readonly Sample[])[], entry: number): void {
    for (const samples of candidates) {
      const time = Math.max(...samples.map((it) => it.time));
      const earlier = this.drivers[0].sent.slice(0, samples[0].sequence).map((it) => it.time);
      const occasion = { ...this.occasion(time, entry), previous: [time, ...earlier] };
      check(
        this.sides.some((side) => maySkip(side, occasion)),
        () => `${this.name} never ran for ${time / MS}, and had no cause to skip`,
      );
    }
  }

  private occasion(time: number, entry: number): Occasion {
    const { sketch, drivers, mayStepBack } = this;
    // Candidates that were skipped count too, and no entry shows which those were.
    const stamps = drivers.flatMap((it) => it.sent.slice(0, it.mostBy(entry)).map((it) => it.time));
    const planned = sketch.schedule?.flatMap(({ atMs, captureMs }) => [atMs * MS, captureMs * MS]);
    const highest = mayStepBack ? Math.max(...stamps, ...(planned ?? [])) : time;
    const afterReset = isAfterReset(sketch.contract, time, highest);
    return { time, entry, previous: [], waited: false, mayStepBack, isAfterReset: afterReset };
  }
}
