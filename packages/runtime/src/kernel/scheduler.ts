import { platform } from '#platform';
import { resolveDeadlock } from '../diagnose/deadlock.ts';
import { StallWatch } from '../diagnose/stall.ts';
import { Timekeeper } from '../time/timekeeper.ts';
import { BitSet } from './bit-set.ts';
import { Crowding } from './crowding.ts';
import type { Node } from './node.ts';
import { Rounds } from './rounds.ts';
import type { Segment } from './segment.ts';

/** How long the thread is kept before the event loop gets a turn. */
const SLICE_MS = 1;
/** The most sweeps between two readings of the system clock, while sweeps are quick. */
const MAX_STRIDE = 64;

const resolved = Promise.resolve();

/** The run's other threads, as one thread's scheduler sees them. */
export interface OtherThreads {
  /** Takes in their samples and credits, waking the operators that were waiting for those. */
  poll(): void;
  /** With nothing to run: true if there is news after all. If not, news will begin a slice. */
  rest(): boolean;
}

/**
 * Runs one thread's operators in sweeps. A sweep goes once through the woken segments in
 * topological order, so each operator sees its producers after this sweep and its consumers after
 * the last, whichever way ties in that order fall. Whatever looks further afield (full histories,
 * operators that wait their turn, simulated time) is decided when nothing is left to sweep.
 */
export class Scheduler {
  /** By operator id; an operator on another thread leaves a hole. */
  readonly nodes: Node[] = [];
  readonly segments: Segment[] = [];
  readonly time: Timekeeper;
  readonly rounds: Rounds;
  readonly crowding: Crowding;
  running = false;
  sweeping = false;
  sweep = 0;
  /** On a simulated clock, the promises that everything else must wait for. */
  awaiting = 0;
  /** The callbacks whose promises have not settled. */
  pending = 0;
  others: OtherThreads | undefined = undefined;
  /** Called when every operator has finished. */
  onFinished: () => void = () => {};
  /** Called whenever it has nothing to run. */
  onIdle: (() => void) | undefined = undefined;

  private readonly ready: BitSet;
  private readonly stall: StallWatch;
  private unfinished = 0;
  private hasInbox = false;
  /** The segment in which a sweep broke off. */
  private interrupted: Segment | undefined = undefined;
  private scheduled = false;
  private yielding = false;
  private countdown = 1;
  private stride = 1;
  private checkedAtMs = Number.NaN;
  private sliceEndMs = Number.NaN;

  constructor(
    readonly simulated: boolean,
    operatorCount: number,
  ) {
    this.ready = new BitSet(operatorCount);
    this.rounds = new Rounds(this.segments, this.ready, operatorCount);
    this.crowding = new Crowding(this.nodes, operatorCount);
    this.time = new Timekeeper(
      () => this.beginSlice(),
      () => this.isListening,
    );
    this.stall = new StallWatch(this);
  }

  /** Whether it is between slices, and has asked for no other. */
  get isResting(): boolean {
    return this.running && !this.yielding;
  }

  /** Whether the event loop may bring an operator something: a value for its inbox, or a promise's. */
  get isListening(): boolean {
    return this.hasInbox || this.pending > 0;
  }

  start(): void {
    this.running = true;
    this.hasInbox = this.nodes.some(({ inbox }) => inbox !== undefined);
    this.unfinished = this.segments.reduce((count, { nodes }) => count + nodes.length, 0);
    if (this.unfinished === 0) this.onFinished();
    this.beginSlice();
  }

  stop(): void {
    this.running = false;
    this.time.stop();
  }

  noteFinished(): void {
    if (--this.unfinished === 0) this.onFinished();
  }

  enqueue(segment: number): void {
    this.ready.add(segment);
    if (!this.sweeping) this.schedule();
  }

  /** Resumes once the caller's own code has returned. */
  schedule(): void {
    if (this.scheduled || this.sweeping || this.awaiting !== 0) return;
    this.scheduled = true;
    resolved.then(this.resumeScheduled);
  }

  /** Whether nothing but the running segment could run, or is waiting on a decision. */
  isQuiet(): boolean {
    return this.ready.count === 0 && this.rounds.waiting.count === 0 && this.crowding.isEmpty;
  }

  /** In a simulated run, a callback that has woken from a sleep goes on before anything else does. */
  letSleeperRun(): void {
    if (!this.simulated) return;
    this.time.pausing = true;
    if (this.awaiting === 0) this.yieldTurn();
  }

  /** Runs until there is nothing to do, or it is time to let the event loop have a turn. */
  resume(): void {
    if (this.sweeping) return;
    this.sweeping = true;
    this.sweep++;
    while (this.running && this.awaiting === 0 && !this.yielding) {
      if (this.time.pausing) this.time.fireDue();
      else if (this.ready.count !== 0 || this.interrupted) this.runSweep();
      else if (!this.settle()) break;
      if (--this.countdown <= 0 && !this.interrupted) this.checkIn();
    }
    this.sweeping = false;
  }

  /** For a segment that was woken as it ran: begins the next sweep if that holds nothing else. */
  sweepsAgain(segment: number): boolean {
    if (this.ready.count === 0 && --this.countdown > 0) {
      this.sweep++;
      return true;
    }
    this.ready.add(segment);
    return false;
  }

  private runSweep(): void {
    let segment = this.interrupted ?? this.take(0);
    while (segment?.run()) segment = this.take(segment.index + 1);
    this.interrupted = segment;
    if (segment === undefined) this.sweep++;
  }

  private take(from: number): Segment | undefined {
    const index = this.ready.next(from);
    if (index < 0) return undefined;
    this.ready.remove(index);
    return this.segments[index];
  }

  /** With nothing to sweep, finds what comes next. False if that is to sleep. */
  private settle(): boolean {
    const { ready, time, others } = this;
    others?.poll();
    if (!this.crowding.isEmpty) this.crowding.judge();
    if (ready.count === 0 && this.rounds.waiting.count !== 0) this.rounds.hold(false);
    if (ready.count === 0 && !this.crowding.isEmpty) resolveDeadlock(this.crowding);
    if (ready.count !== 0 || !this.running) return true;
    if (time.hasTimers) {
      if (time.advance()) {
        this.stall.reset();
        if (!time.fireDue()) time.fireWatches();
        return true;
      }
      time.read(performance.now());
      if (time.fireDue() || time.fireWatches()) return true;
      time.sleep();
    }
    if (others?.rest()) return true;
    this.onIdle?.();
    return false;
  }

  /** Every so often: reads the wall clock, and sees to what a run that never rests would starve. */
  private checkIn(): void {
    const nowMs = performance.now();
    const elapsedMs = nowMs - this.checkedAtMs;
    this.checkedAtMs = nowMs;
    if (elapsedMs < SLICE_MS / 8) this.stride = Math.min(2 * this.stride, MAX_STRIDE);
    else if (elapsedMs > SLICE_MS / 2) this.stride = 1;
    this.countdown = this.stride;
    const sliceEnded = nowMs >= this.sliceEndMs;
    if (sliceEnded) this.yieldTurn();
    if (this.simulated) {
      this.stall.check();
      return;
    }
    this.time.read(nowMs);
    this.time.fireDue();
    this.others?.poll();
    if (this.ready.count === 0) return;
    this.crowding.judge();
    this.rounds.hold(sliceEnded);
    if (!sliceEnded) return;
    resolveDeadlock(this.crowding);
    this.time.fireWatches();
  }

  private yieldTurn(): void {
    if (this.yielding || !this.running) return;
    this.yielding = true;
    // A precise alarm would hold the thread while there is work to do.
    this.time.stop();
    platform.nextTurn(this.endYield);
  }

  private readonly endYield = (): void => {
    this.yielding = false;
    this.beginSlice();
  };

  /** Reads the clocks, and runs. */
  readonly beginSlice = (): void => {
    this.checkedAtMs = performance.now();
    this.sliceEndMs = this.checkedAtMs + SLICE_MS;
    if (!this.simulated) {
      this.time.read(this.checkedAtMs);
      this.time.fireDue();
    }
    this.resume();
  };

  private readonly resumeScheduled = (): void => {
    this.scheduled = false;
    this.resume();
  };
}
