import type { PlanGraph } from '@hsdk/compile';
import { platform } from '#platform';
import { Timekeeper } from '../time/timekeeper.ts';
import { BitSet } from './bit-set.ts';
import type { Node } from './node.ts';
import { Rounds } from './rounds.ts';
import type { Task } from './task.ts';

/** How long the thread is kept before the event loop gets a turn. */
const SLICE_MS = 1;
/** The most sweeps between two readings of the system clock, while sweeps are quick. */
const MAX_STRIDE = 64;

const resolved = Promise.resolve();

/** The run's other threads, as one thread's scheduler sees them. */
export interface OtherThreads {
  /** On a worker: one more than the id of the operator that is running, or 0. It names one that hangs. */
  readonly running: Int32Array | undefined;
  /** Takes in their samples and credits, waking the operators that were waiting for those. */
  poll(): void;
  /** With nothing to run: true if there is an update after all. If not, the next will begin a slice. */
  rest(): boolean;
}

/** What looks at a thread's operators as a whole. */
export interface Monitor {
  /** Lets an operator run if it is held on a cycle of waits. */
  breakCycles(held: BitSet): void;
  /** Deals with each loop in lock-step that waits for a sample which cannot come. */
  checkLoops(): void;
  /** Called now and then while a simulated run is busy. `hasMoved` says that time has, since the last call. */
  checkProgress(hasMoved: boolean): void;
}

/**
 * Runs one thread's operators in sweeps. A sweep goes once through the woken operators in
 * topological order, so each sees its producers after this sweep and its consumers after the last,
 * whichever way ties in that order fall. Whatever else could depend on that order (full join inputs,
 * operators that wait their turn, simulated time) is decided when nothing is left to sweep.
 */
export class Scheduler {
  /** By operator id; an operator on another thread leaves a hole. */
  readonly nodes: Node[] = [];
  /** By rank. */
  readonly tasks: Task[] = [];
  readonly time: Timekeeper;
  readonly rounds: Rounds;
  running = false;
  sweeping = false;
  sweep = 0;
  /** The callbacks whose promises have not settled. */
  pending = 0;
  others: OtherThreads | undefined = undefined;
  /** Called when every operator has finished. */
  onFinished: () => void = () => {};
  /** Called whenever it has nothing to run. */
  onIdle: (() => void) | undefined = undefined;

  private readonly ready: BitSet;
  /** By rank, the operators that a full join input or anchor holds. */
  private readonly held: BitSet;
  private monitor: Monitor | undefined = undefined;
  /** The rank from which the present sweep goes on. */
  private cursor = 0;
  /** How many things everything else must wait for, such as promises on a simulated clock. */
  private blockers = 0;
  private unfinished = 0;
  private hasInbox = false;
  private scheduled = false;
  private yielding = false;
  private countdown = 1;
  private stride = 1;
  private checkedAtMs = Number.NaN;
  private sliceEndMs = Number.NaN;

  constructor(
    graph: PlanGraph,
    readonly simulated: boolean,
  ) {
    this.ready = new BitSet(graph.operators.length);
    this.held = new BitSet(graph.operators.length);
    this.rounds = new Rounds(graph, this, this.ready);
    this.time = new Timekeeper(
      () => this.beginSlice(),
      () => this.isListening,
    );
  }

  /** Whether it is between slices, and has asked for no other. */
  get isResting(): boolean {
    return this.running && !this.yielding;
  }

  /** Whether the event loop may bring an operator something: a value for its inbox, or a promise's. */
  get isListening(): boolean {
    return this.hasInbox || this.pending > 0;
  }

  /** Gives an operator the next place in the sweep, which must be after those of its producers. */
  add(node: Node): void {
    this.nodes[node.plan.id] = node;
    node.task.rank = this.tasks.push(node.task) - 1;
    this.hasInbox ||= node.inbox !== undefined;
    this.unfinished++;
  }

  start(monitor?: Monitor): void {
    this.running = true;
    this.monitor = monitor;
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

  noteHeld({ rank }: Task): void {
    this.held.add(rank);
  }

  enqueue(rank: number): void {
    this.ready.add(rank);
    if (!this.sweeping) this.schedule();
  }

  /** Leaves the operators up to this one out of the present sweep, since a chain has run them. */
  skipPast({ rank }: Task): void {
    this.cursor = rank + 1;
  }

  /** Resumes once the caller's own code has returned. */
  schedule(): void {
    if (this.scheduled || this.sweeping || this.blockers !== 0) return;
    this.scheduled = true;
    resolved.then(this.resumeScheduled);
  }

  /** Begins no activation until `unblock`. */
  block(): void {
    this.blockers++;
    this.countdown = 0;
  }

  unblock(): void {
    this.blockers--;
    this.schedule();
  }

  /** Whether nothing but the running operator could run, or is waiting on a decision. */
  isQuiet(): boolean {
    return this.ready.count === 0 && this.rounds.waiting.count === 0 && this.held.count === 0;
  }

  /** In a simulated run, a callback that has woken from a sleep goes on before anything else does. */
  letSleeperRun(): void {
    if (!this.simulated) return;
    this.time.pausing = true;
    if (this.blockers === 0) this.yieldToEventLoop();
  }

  /** Begins the next sweep, if that would hold nothing but the task that is running. */
  sweepsAgain(): boolean {
    if (this.ready.count !== 0 || --this.countdown <= 0) return false;
    this.sweep++;
    return true;
  }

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

  /** Runs until there is nothing to do, or it is time to let the event loop have a turn. */
  private resume(): void {
    if (this.sweeping) return;
    this.sweeping = true;
    this.sweep++;
    while (this.running && this.blockers === 0 && !this.yielding) {
      if (this.time.pausing) this.time.fireDue();
      else if (this.ready.count !== 0 || this.cursor !== 0) this.runSweep();
      else if (!this.findWork()) break;
      if (--this.countdown <= 0 && this.cursor === 0) this.checkIn();
    }
    this.sweeping = false;
  }

  /** Runs a sweep, or as much of it as comes before something blocks. */
  private runSweep(): void {
    const { ready, tasks } = this;
    const running = this.others?.running;
    for (let rank = ready.next(this.cursor); rank >= 0; rank = ready.next(this.cursor)) {
      ready.remove(rank);
      this.cursor = rank + 1;
      if (running) running[0] = tasks[rank].node.plan.id + 1;
      tasks[rank].run();
      if (running) running[0] = 0;
      if (this.blockers !== 0) return;
    }
    this.cursor = 0;
    this.sweep++;
  }

  /** With nothing to sweep, finds what comes next. False if that is to sleep. */
  private findWork(): boolean {
    const { ready, held, time, others } = this;
    others?.poll();
    if (held.count !== 0) this.resolveFull();
    if (ready.count === 0 && this.rounds.waiting.count !== 0) this.rounds.run(false);
    if (ready.count === 0 && held.count !== 0) this.monitor?.breakCycles(held);
    if (ready.count === 0) this.monitor?.checkLoops();
    if (ready.count !== 0 || !this.running) return true;
    if (time.hasTimers) {
      if (time.advance()) {
        this.monitor?.checkProgress(true);
        if (!time.fireDue()) time.fireBackground();
        return true;
      }
      time.read(performance.now());
      if (time.fireDue() || time.fireBackground()) return true;
      time.sleep();
    }
    if (others?.rest()) return true;
    this.onIdle?.();
    return ready.count !== 0;
  }

  private resolveFull(): void {
    const { held, tasks } = this;
    for (let rank = held.next(0); rank >= 0; rank = held.next(rank + 1)) {
      if (tasks[rank].node.backpressure.resolveFull()) held.remove(rank);
    }
  }

  /** Every so often: reads the wall clock, and sees to what a run that never rests would starve. */
  private checkIn(): void {
    const nowMs = performance.now();
    const elapsedMs = nowMs - this.checkedAtMs;
    this.checkedAtMs = nowMs;
    if (elapsedMs < SLICE_MS / 8) this.stride = Math.min(2 * this.stride, MAX_STRIDE);
    else if (elapsedMs > SLICE_MS / 2) this.stride = 1;
    this.countdown = this.stride;
    const hasSliceEnded = nowMs >= this.sliceEndMs;
    if (hasSliceEnded) this.yieldToEventLoop();
    if (this.simulated) {
      this.monitor?.checkProgress(false);
      return;
    }
    this.time.read(nowMs);
    this.time.fireDue();
    this.others?.poll();
    if (this.ready.count === 0) return;
    this.resolveFull();
    this.rounds.run(hasSliceEnded);
    if (!hasSliceEnded) return;
    this.monitor?.breakCycles(this.held);
    this.monitor?.checkLoops();
    this.time.fireBackground();
  }

  private yieldToEventLoop(): void {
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

  private readonly resumeScheduled = (): void => {
    this.scheduled = false;
    this.resume();
  };
}
