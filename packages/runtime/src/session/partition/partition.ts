import type { ExecutionPlan } from '@hsdk/compile';
import {
  createDiagnostic,
  type DiagnosticDetail,
  describeThrown,
  type Result,
} from '@hsdk/diagnostics';
import type { ClockSource, Stage } from '@hsdk/graph';
import { ThreadMonitor } from '../../diagnose/monitor.ts';
import { TensorStore } from '../../edges/storage/tensor-store.ts';
import { formChains } from '../../kernel/chains/form-chains.ts';
import type { Host } from '../../kernel/host.ts';
import type { Node } from '../../kernel/node.ts';
import { Scheduler } from '../../kernel/scheduler.ts';
import { rebuild } from '../../lifecycle/rebuild.ts';
import type { Secrets } from '../../lifecycle/secrets.ts';
import { type Receipt, Supervisor } from '../../lifecycle/supervisor.ts';
import type { RunEnd } from '../../observe/observer.ts';
import type { ThreadObservers } from '../../observe/thread-observers.ts';
import type { ThreadLink } from '../../threads/link.ts';
import { justBefore } from '../../time/next-time.ts';
import { RunClock } from '../../time/run-clock.ts';
import { Timer } from '../../time/timer-queue.ts';
import type { TransportSpec } from '../../topics/transport.ts';
import { epochOwners } from './clocks.ts';
import type { Devices } from './devices/devices.ts';
import { ManualDrive } from './manual-drive.ts';
import { type Counts, collectCounts } from './stats.ts';
import { Wiring } from './wire.ts';

/** What a partition needs from its session. */
export interface PartitionHost extends Host {
  readonly secrets: Secrets;
  /** Resolves when startup has ended, well or not. */
  readonly started: Promise<void>;
  readonly observation: ThreadObservers;
  readonly transports: readonly TransportSpec[];
  readonly devices: Devices;
  /** Undefined when one thread holds all of the operators. */
  readonly link?: ThreadLink;
  nextTransactionId(): number;
  /** Whether an error has been recorded on any thread, as a hook begins. */
  hasFailed(): boolean;
  /** Hears that every operator of the partition has finished. */
  finished(): void;
}

/** A callback that has not returned. */
export interface Unreturned {
  readonly operator: number;
  readonly operation: string;
}

/** The operators of one thread, as the session drives them. Operators are named by id. */
export class Partition {
  private readonly nodes: Node[] = [];
  private readonly supervisors: Supervisor[] = [];
  private readonly scheduler: Scheduler;
  private readonly manualDrive: ManualDrive;
  private readonly draining = new AbortController();
  private monitor: ThreadMonitor | undefined;
  private onStart?: () => void;

  /** Builds everything that the run will need. What cannot be built is reported as an error. */
  constructor(
    private readonly plan: ExecutionPlan,
    sources: readonly ClockSource[],
    strict: boolean,
    private readonly host: PartitionHost,
  ) {
    const graph = plan.graph();
    const { link } = host;
    const simulated = graph.operators.some(
      ({ clock }) => sources[clock ?? -1]?.kind === 'simulated',
    );
    const scheduler = new Scheduler(graph, simulated);
    // One origin, so that all real-time clocks agree.
    const originMs = performance.now();
    const clocks: RunClock[] = [];
    for (const [id, owner] of epochOwners(graph, sources).entries()) {
      clocks[id] =
        link?.createClock(sources[id], owner, scheduler) ??
        new RunClock(sources[id], scheduler, originMs, clocks[owner]);
    }
    const noClock = new RunClock(undefined, scheduler);
    this.scheduler = scheduler;
    link?.attach(scheduler);
    scheduler.time.clocks.push(...clocks);
    scheduler.onFinished = () => host.finished();
    this.manualDrive = new ManualDrive(scheduler);

    const bindings = plan.bindings().operators;
    const rebuilt = graph.operators.map((it) => rebuild(it, bindings[it.id], host));
    if (!rebuilt.every((operator) => operator !== undefined)) return;
    link?.openOutputs(rebuilt);
    const wiring = new Wiring(graph, strict, link);
    const nodes: Node[] = [];
    const common = { scheduler, host, createHooks: host.observation.hooksFor };
    for (const operator of graph.operators) {
      if (link && operator.partition !== link.partition) continue;
      const { id, path } = operator;
      const { site } = bindings[id];
      const clock = operator.clock === null ? noClock : clocks[operator.clock];
      try {
        const parts = { plan: operator, built: rebuilt[id].built, site, clock, ...common };
        nodes.push(wiring.add(parts, rebuilt[id]));
      } catch (error) {
        const detail = { ...describeThrown(error), operatorPath: path, location: site.location };
        host.report(
          createDiagnostic('RUNTIME_RESOURCE_UNAVAILABLE', { source: { operator: id }, detail }),
        );
        return;
      }
    }
    const nextId = (): number => host.nextTransactionId();
    for (const node of nodes) {
      const { id } = node.plan;
      wiring.connect(node);
      this.nodes.push(node);
      const { fixedParams } = rebuilt[id];
      this.supervisors[id] = new Supervisor(node, host.secrets, fixedParams, nextId, host.started);
    }
    for (const node of formChains(graph, nodes)) scheduler.add(node);
    this.monitor = new ThreadMonitor(graph, scheduler);
    link?.watchWaits(scheduler, this.monitor);
  }

  /** Grows whenever its counts may have changed. */
  get progress(): number {
    return this.scheduler.sweep;
  }

  /** Loads what must be there before the first hook. */
  async open(): Promise<void> {
    const graph = this.plan.graph();
    if (graph.endpoints) {
      // A graph with no topics loads no MessagePack.
      const { bindEndpoints } = await import('../../topics/drivers/bind.ts');
      await bindEndpoints(graph, this.nodes, this.host, this.draining.signal);
    }
    await Promise.all([this.host.devices.open(this.nodes), this.host.observation.open()]);
  }

  /** Closes that, after the last hook. */
  async close(end: RunEnd): Promise<void> {
    await this.host.devices.close();
    await this.host.observation.close(this.host.status.cutShort ? 'incomplete' : end);
  }

  /** Runs one stage of one operator, and gives the failures of its hooks. */
  runStage(operator: number, stage: Stage): DiagnosticDetail[] | Promise<DiagnosticDetail[]> {
    return this.supervisors[operator]?.runStage(stage) ?? [];
  }

  /** Where a clock that is not real time starts: at 0, unless a source has asked to wake earlier. */
  earliestWake(): number {
    let earliest = 0;
    for (const { plan, trigger } of this.nodes) {
      if (plan.trigger.kind === 'onTimer') earliest = Math.min(earliest, trigger.nextTime() || 0);
    }
    return earliest;
  }

  /** Starts the clocks, and admits `compute()`. */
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

  /** Acts just before a clock has moved `duration` from its start. That alone keeps no run going. */
  afterStart(clockId: number, duration: number, action: () => void): void {
    const clock = this.scheduler.time.clocks[clockId];
    const timer = new Timer(0, action);
    this.onStart = () => {
      timer.time = justBefore(clock.reading + duration);
      clock.backgroundTimers.set(timer);
    };
  }

  /** Hears that the run is to stop, just before it is drained or halted. */
  noteStop(drains: boolean): void {
    this.host.status.stopping = true;
    this.host.observation.noteStop(drains);
  }

  /** Ends the sources, so that the rest finish as their queues empty. */
  drain(): void {
    this.draining.abort();
    for (const { isSource, plan } of this.nodes) if (isSource) this.supervisors[plan.id].drain();
  }

  /** Admits no more callbacks. */
  halt(): void {
    this.scheduler.stop();
    for (const node of this.nodes) node.halt();
    for (const node of this.nodes) node.calls.abort();
  }

  /** Resolves when none of the chosen operators has a callback or restart under way. */
  async settled(chosen: (operator: number) => boolean): Promise<void> {
    const nodes = this.nodes.filter(({ plan }) => chosen(plan.id));
    await Promise.all(nodes.map((node) => node.completion.settled()));
    await Promise.all(nodes.map(({ plan }) => this.supervisors[plan.id].idle));
  }

  /** The callbacks that have not returned, of every operator or only of those a drain has ended. */
  unreturned(sourcesOnly: boolean): Unreturned[] {
    return this.nodes.flatMap(({ plan, state, completion, isSource, inbox }) => {
      const pending = state.isPending ? completion.operation : undefined;
      const operation = this.supervisors[plan.id].stages.current ?? pending;
      const counts = !sourcesOnly || (isSource && !inbox && operation === 'compute');
      return operation && counts ? [{ operator: plan.id, operation }] : [];
    });
  }

  /** The operator whose callback is on the stack at this moment. */
  calling(): number | undefined {
    for (const node of this.nodes) node.interrupt();
    const isCalling = ({ state, plan }: Node): boolean =>
      (state.isBusy && !state.isPending) || this.supervisors[plan.id].stages.isHookOnStack;
    return this.nodes.find(isCalling)?.plan.id;
  }

  updateParams(operator: number, values: unknown): Promise<Result<Receipt>> {
    return this.supervisors[operator].updateParams(values);
  }

  restart(operator: number): Promise<Result<Receipt>> {
    return this.supervisors[operator].restart();
  }

  counts(): Counts {
    const restartsOf = ({ plan }: Node): number => this.supervisors[plan.id].restarts;
    return collectCounts(this.plan.graph(), this.nodes, restartsOf);
  }

  /** Counts what is still queued as unread, and gives everything back. */
  dispose(): void {
    this.manualDrive.dispose();
    for (const node of this.nodes) {
      node.calls.close();
      // A callback that hangs keeps its samples, since it may yet come back to them.
      if (node.state.isPending) continue;
      node.inbox?.queue.abandon();
      for (const input of node.inputs) {
        input.abandon();
        if (input.store instanceof TensorStore)
          for (const it of input.store.origin.retained) it.release();
      }
    }
    this.host.link?.dispose();
  }
}
