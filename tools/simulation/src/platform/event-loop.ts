import { Random } from './random.ts';

/** How the threads of one run take turns. */
export interface Timing {
  readonly seed: number;
  /** The time that passes with each task, and with each reading of the clock. */
  readonly stepMs: number;
  /** The chance that another thread runs just before an atomic operation, and just after it. */
  readonly preemptPercent: number;
  /** The chance that a thread stands still after a task, or when it is preempted. */
  readonly stallPercent: number;
}

/** A set of threads, with one bit for each partition. */
export type ThreadSet = number;

/** One callback that a thread's event loop will make. */
export interface Task {
  readonly atMs: number;
  /** It belongs to one of these. */
  readonly owners: ThreadSet;
  readonly run: () => void;
}

/** The caller's thread. */
export const MAIN: ThreadSet = 1;

const LONGEST_STALL_MS = 300;
const STALLS_MS = [0.02, 0.1, 0.5, 2, 10, 60, LONGEST_STALL_MS];

/**
 * The event loops of several threads, on one thread and in virtual time. The seed decides whose task
 * is next, and where another thread's task runs in the middle of this one's.
 *
 * All threads share the one queue of microtasks, which empties only when the stack does. So a thread
 * gets no second task until then, and what a microtask posts belongs to any of the threads that ran.
 */
export class EventLoop {
  nowMs = 0;
  /** The longest that a task has taken, with its microtasks and all that interrupted it. */
  longestTurnMs = 0;
  /** Called when every thread is asleep, before time moves on. */
  onIdle: () => void = () => {};
  readonly random: Random;
  private turnBeganMs = 0;
  /** In order of time. */
  private readonly tasks: Task[] = [];
  /** The owners of the innermost task on the stack; none while microtasks run. */
  private running: ThreadSet = 0;
  /** The threads that have run since the microtasks were last emptied. */
  private busy: ThreadSet = 0;
  private stalled: ThreadSet = 0;
  /** A callback that is posted again and again is one thread's, so each posting narrows down whose. */
  private readonly ownersOf = new Map<unknown, ThreadSet>();

  constructor(private readonly timing: Timing) {
    this.random = new Random(timing.seed);
  }

  /** The threads that the running code may be on. */
  get current(): ThreadSet {
    return this.running || this.busy;
  }

  /** Reads the clock, which takes time, so that a thread which spins on it gets to its end. */
  readonly read = (): number => {
    this.nowMs += this.timing.stepMs;
    return this.nowMs;
  };

  /** The threads that a callback of the running code may belong to. */
  claim(callback: unknown): ThreadSet {
    const owners = (this.ownersOf.get(callback) ?? 0) & this.current || this.current;
    this.ownersOf.set(callback, owners);
    return owners;
  }

  /** A thread takes its tasks in order of time, and those of one time in the order of posting. */
  post(owners: ThreadSet, atMs: number, run: () => void): Task {
    const task = { atMs, owners, run };
    this.tasks.splice(this.tasks.findLastIndex((it) => it.atMs <= atMs) + 1, 0, task);
    return task;
  }

  cancel(task: Task | undefined): void {
    const index = task ? this.tasks.indexOf(task) : -1;
    if (index >= 0) this.tasks.splice(index, 1);
  }

  /** A point at which the running thread may lose its core. */
  mayPreempt(): void {
    const { random, timing } = this;
    if (!random.chance(timing.preemptPercent) || this.runOther()) return;
    if (!random.chance(timing.stallPercent)) return;
    // It stays away until another thread has something to do.
    const next = this.tasks.find(({ owners }) => (owners & (this.busy | this.stalled)) === 0);
    if (next === undefined || next.atMs > this.turnBeganMs + LONGEST_STALL_MS) return;
    this.nowMs = Math.max(this.nowMs, next.atMs);
    this.runOther();
  }

  /** Runs a task of a thread that is not on the stack. False if none is due. */
  runOther(): boolean {
    const task = this.pick();
    if (task) this.execute(task);
    return task !== undefined;
  }

  /** Runs tasks until `isOver`, which it asks whenever no microtask is left, or until none is left. */
  run(isOver: () => boolean): Promise<void> {
    return new Promise((resolve, reject) => {
      const turn = (): void => {
        try {
          this.busy = 0;
          this.longestTurnMs = Math.max(this.longestTurnMs, this.nowMs - this.turnBeganMs);
          if (!isOver() && this.takeTurn()) resolved.then(afterMicrotasks);
          else resolve();
        } catch (error) {
          reject(error);
        }
      };
      // Node runs a tick that a microtask asks for once all microtasks have run, before any real task.
      const afterMicrotasks = (): void => process.nextTick(turn);
      const resolved = Promise.resolve();
      resolved.then(afterMicrotasks);
    });
  }

  private takeTurn(): boolean {
    const task = this.awaitTask();
    if (task === undefined) return false;
    this.turnBeganMs = this.nowMs;
    this.execute(task);
    if (this.random.chance(this.timing.stallPercent)) this.stall(task.owners);
    return true;
  }

  private awaitTask(): Task | undefined {
    for (;;) {
      const task = this.pick();
      if (task) return task;
      const next = this.tasks.find(({ atMs }) => atMs > this.nowMs);
      if (next === undefined) return undefined;
      if (this.stalled === 0) this.onIdle();
      this.nowMs = next.atMs;
    }
  }

  /** Takes the first due task of one of the threads that are free. */
  private pick(): Task | undefined {
    let passed = this.busy | this.stalled;
    let chosen: Task | undefined;
    let choices = 0;
    for (const task of this.tasks) {
      if (task.atMs > this.nowMs) break;
      if ((task.owners & passed) === 0 && this.random.fraction() * ++choices < 1) chosen = task;
      passed |= task.owners;
    }
    this.cancel(chosen);
    return chosen;
  }

  private execute({ owners, run }: Task): void {
    const outer = this.running;
    this.running = owners;
    this.busy |= owners;
    this.nowMs += this.timing.stepMs;
    run();
    this.running = outer;
  }

  private stall(threads: ThreadSet): void {
    this.stalled |= threads;
    this.post(0, this.nowMs + this.random.among(STALLS_MS), () => {
      this.stalled &= ~threads;
    });
  }
}
