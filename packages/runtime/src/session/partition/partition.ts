import type { ExecutionPlan } from '@hsdk/compile';
import type { DiagnosticDetail, Result } from '@hsdk/diagnostics';
import type { ClockSource, Stage } from '@hsdk/graph';
import { ThreadMonitor } from '../../diagnose/monitor.ts';
import { TensorStore } from '../../edges/storage/tensor-store.ts';
import { formChains } from '../../kernel/chains/form-chains.ts';
import type { Host } from '../../kernel/host.ts';
import type { Node } from '../../kernel/node.ts';
import { RunStatus } from '../../kernel/run-status.ts';
import { Scheduler } from '../../kernel/scheduler.ts';
import { TensorOutput } from '../../kernel/tensor-output.ts';
import type { Secrets } from '../../lifecycle/secrets.ts';
import type { Receipt, Supervisor } from '../../lifecycle/supervisor.ts';
import type { RunEnd } from '../../observe/observer.ts';
import { type PostObserverMessage, ThreadObservers } from '../../observe/thread-observers.ts';
import type { ThreadLink } from '../../threads/link.ts';
import { MappedPool } from '../../threads/mapping/mapped-pool.ts';
import type { SharedMemory } from '../../threads/shared-memory.ts';
import { justBefore } from '../../time/next-time.ts';
import { Timer } from '../../time/timer-queue.ts';
import { buildNodes } from './build-nodes.ts';
import { createClocks } from './clocks.ts';
import { Devices } from './devices.ts';
import { ManualClocks } from './manual-clocks.ts';
import type { RunOptions } from './options.ts';
import { type Counts, collectCounts } from './stats.ts';

/** What a partition needs from its session. */
export interface PartitionHost extends Omit<Host, 'status'> {
  readonly secrets: Secrets;
  /** Resolves when startup has ended, well or not. */
  readonly started: Promise<void>;
  /** Whether any thread had reported an error when the current hook began. */
  hasFailed(): boolean;
  /** Called when every operator of the partition has finished. */
  onFinished(): void;
}

/** What a partition is given when the run has other threads. */
export interface ThreadContext {
  readonly link: ThreadLink;
  readonly shared: SharedMemory;
  /** On a worker: sends an observer's message to the caller's thread. */
  readonly post?: PostObserverMessage;
}

/** A callback that has not returned. */
export interface PendingCallback {
  readonly operator: number;
  readonly operation: string;
}

/** A change to a running operator. */
export type Change = { kind: 'restart' | 'revert' } | { kind: 'updateParams'; values: unknown };

/** All of a run's operators: one `Partition`, or a `WorkerPool` if the run has several threads. */
export interface Operators
  extends Omit<
    Partition,
    'observers' | 'progress' | 'earliestWake' | 'afterStart' | 'dispose' | 'unmap'
  > {
  dispose(): void | Promise<void>;
}

/** Builds and drives the operators of one thread. Operators are given by id. */
export class Partition {
  readonly observers: ThreadObservers;
  private readonly devices: Devices;
  private readonly status: RunStatus;
  private readonly link: ThreadLink | undefined;
  private readonly nodes: readonly Node[] = [];
  private readonly supervisors: readonly Supervisor[] = [];
  private readonly scheduler: Scheduler;
  private readonly manualClocks: ManualClocks;
  private readonly draining = new AbortController();
  private readonly disposed = new AbortController();
  private monitor: ThreadMonitor | undefined;
  private onStart?: () => void;

  /** Builds everything that the run will need. What cannot be built is reported as an error. */
  constructor(
    private readonly plan: ExecutionPlan,
    sources: readonly ClockSource[],
    private readonly options: RunOptions,
    private readonly session: PartitionHost,
    { link, shared, post }: Partial<ThreadContext> = {},
  ) {
    const graph = plan.graph();
    const { report, requestEnd, secrets, started } = session;
    const observers = options.observers ?? [];
    this.observers = new ThreadObservers(plan, observers, report, link?.partition, post);
    this.devices = new Devices(options.devices ?? [], report);
    this.status = new RunStatus(plan, shared?.cutShort);
    this.link = link;
    const host: Host = { report, requestEnd, secrets, status: this.status };
    const simulated = graph.operators.some(
      ({ clock }) => sources[clock ?? -1]?.kind === 'simulated',
    );
    const scheduler = new Scheduler(graph, simulated);
    const clocks = createClocks(plan, sources, scheduler, link);
    this.scheduler = scheduler;
    link?.attach(scheduler);
    scheduler.time.clocks.push(...clocks);
    scheduler.onFinished = session.onFinished;
    this.manualClocks = new ManualClocks(scheduler);

    const parts = { scheduler, host, createHooks: this.observers.hooksFor };
    const built = buildNodes(plan, options, { ...parts, clocks, secrets, started, link, shared });
    if (built === undefined) return;
    this.nodes = built.nodes;
    this.supervisors = built.supervisors;
    for (const node of formChains(graph, this.nodes)) scheduler.add(node);
    this.monitor = new ThreadMonitor(graph, scheduler);
    link?.watchWaits(scheduler, this.monitor);
  }

  /** Grows whenever its counts may have changed. */
  get progress(): number {
    return this.scheduler.sweep;
  }

  /** Loads the topics' transports, the devices and the observers, before the first hook. */
  async open(): Promise<void> {
    const graph = this.plan.graph();
    if (graph.endpoints) {
      // A graph with no topics loads no MessagePack.
      const { bindEndpoints, bindMappers } = await import('../../topics/drivers/bind.ts');
      const run = { transports: this.options.transports ?? [], hasFailed: this.session.hasFailed };
      const signals = { draining: this.draining.signal, disposed: this.disposed.signal };
      await bindEndpoints(graph, this.nodes, { ...run, ...signals, link: this.link });
      await bindMappers(this.mappedPools(), run.transports);
    }
    await Promise.all([this.devices.open(this.nodes), this.observers.open()]);
  }

  /** Closes the devices and observers, after the last hook. */
  async close(end: RunEnd): Promise<void> {
    await this.devices.close();
    await this.observers.close(this.status.cutShort ? 'incomplete' : end);
  }

  /** Runs one stage of one operator, and returns the failures of its hooks. */
  runStage(operator: number, stage: Stage): DiagnosticDetail[] | Promise<DiagnosticDetail[]> {
    return this.supervisors[operator]?.runStage(stage) ?? [];
  }

  /** Where a clock that is not real time starts: at 0, unless a source has asked to wake earlier. */
  earliestWake(): number {
    let earliest = this.plan.bindings().startTime ?? 0;
    for (const { plan, trigger } of this.nodes) {
      if (plan.trigger.kind === 'onTimer' && trigger.nextTime() < earliest)
        earliest = trigger.nextTime();
    }
    return earliest;
  }

  /** Starts the clocks, and lets the operators run. */
  start(time = this.earliestWake()): void {
    const { nodes, scheduler } = this;
    for (const clock of scheduler.time.clocks) clock.start(time);
    this.onStart?.();
    for (const node of nodes) {
      node.trigger.start();
      node.completion.checkCount();
      this.supervisors[node.plan.id].start();
    }
    scheduler.start(this.monitor);
  }

  /** Calls `action` just before a clock is `duration` past its start, if the run lasts that long. */
  afterStart(clockId: number, duration: number, action: () => void): void {
    const clock = this.scheduler.time.clocks[clockId];
    const timer = new Timer(0, action);
    this.onStart = () => {
      timer.time = justBefore(clock.reading + duration);
      clock.backgroundTimers.set(timer);
    };
  }

  /** Called just before the run is drained or halted, unless it has finished by itself. */
  noteStop(drains: boolean): void {
    this.status.stopping = true;
    this.observers.noteStop(drains);
  }

  /** Ends the sources, so that the rest finish as their queues empty. */
  drain(): void {
    this.draining.abort();
    for (const { isSource, plan } of this.nodes) if (isSource) this.supervisors[plan.id].drain();
  }

  /** Has each watchdog give its safe command now, since the drain is about to be cut short. */
  runLastTicks(): void {
    for (const { trigger } of this.nodes) trigger.tickNow();
  }

  /** Begins no more callbacks, and aborts the signals of those that are running. */
  halt(): void {
    this.scheduler.stop();
    for (const node of this.nodes) node.halt();
    for (const node of this.nodes) node.calls.abort();
  }

  /** Resolves when no operator has a callback or restart under way, apart from those in `except`. */
  async settled(except: readonly number[]): Promise<void> {
    const nodes = this.nodes.filter(({ plan }) => !except.includes(plan.id));
    await Promise.all(nodes.map((node) => node.completion.settled()));
    await Promise.all(nodes.map(({ plan }) => this.supervisors[plan.id].idle));
  }

  /** The callbacks that have not returned, of every operator or only of the sources that a drain ends. */
  pendingCallbacks(sourcesOnly: boolean): PendingCallback[] {
    return this.nodes.flatMap(({ plan, state, completion, isSource, inbox }) => {
      const pending = state.isPending ? completion.operation : undefined;
      const operation = this.supervisors[plan.id].stages.current ?? pending;
      const counts = !sourcesOnly || (isSource && !inbox && operation === 'compute');
      return operation && counts ? [{ operator: plan.id, operation }] : [];
    });
  }

  /** The operator whose callback is on the stack at this moment. */
  operatorOnStack(): number | undefined {
    for (const node of this.nodes) node.interrupt();
    const isCalling = ({ state, plan }: Node): boolean =>
      (state.isBusy && !state.isPending) || this.supervisors[plan.id].stages.isHookOnStack;
    return this.nodes.find(isCalling)?.plan.id;
  }

  change(operator: number, change: Change): Promise<Result<Receipt>> {
    const supervisor = this.supervisors[operator];
    return change.kind === 'updateParams'
      ? supervisor.updateParams(change.values)
      : supervisor[change.kind]();
  }

  counts(): Counts {
    return collectCounts(this.plan.graph(), this.nodes, ({ plan }) => this.supervisors[plan.id]);
  }

  /** Counts what is still queued as unread, and releases everything. */
  dispose(): void {
    this.disposed.abort();
    this.manualClocks.dispose();
    for (const node of this.nodes) {
      node.calls.close();
      if (node.plan.part) node.trigger.cancel();
      // A callback that hangs keeps its samples, since it may yet come back to them.
      if (node.state.isPending) continue;
      node.inbox?.queue.abandon();
      for (const input of node.inputs) {
        input.abandon();
        if (input.store instanceof TensorStore)
          for (const it of input.store.origin.retained) it.release();
      }
    }
    if (this.link) this.link.dispose();
    else this.unmap();
  }

  /** Gives up the memory that is shared with other processes, once every thread has been disposed of. */
  unmap(): void {
    for (const pool of this.mappedPools(false)) pool.unmap();
  }

  /** The mapped pools of its own outputs, and unless told otherwise, those that reach it. */
  private mappedPools(withOthers = true): MappedPool[] {
    const outputs = this.nodes.flatMap((node) => node.outputs);
    const own = outputs.map((output) => output instanceof TensorOutput && output.pool);
    const others = (withOthers && this.link?.pools.byOutput) || [];
    return [...new Set([...own, ...others])].filter((pool) => pool instanceof MappedPool);
  }
}
