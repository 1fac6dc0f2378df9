import type { PlannedOperator } from '@hsdk/compile';
import {
  createDiagnostic,
  type Diagnostic,
  type DiagnosticDetail,
  type DiagnosticInit,
  describeThrown,
  OK,
  type Token,
} from '@hsdk/diagnostics';
import type { BuiltOperator, CallSite } from '@hsdk/graph/backend';
import type { Device } from '@hsdk/tensor';
import { type Consumer, Moment } from '../edges/edge.ts';
import type { DropReason } from '../edges/input-counts.ts';
import type { InputQueue } from '../edges/input-queue.ts';
import type { RunClock } from '../time/run-clock.ts';
import { AsyncCalls } from './async-calls.ts';
import { Backpressure } from './backpressure.ts';
import { Completion } from './completion.ts';
import { Context } from './context.ts';
import type { Hooks } from './hooks.ts';
import type { Host } from './host.ts';
import type { InboxPort } from './inbox-port.ts';
import type { OutputPort } from './output-port.ts';
import type { Scheduler } from './scheduler.ts';
import type { Selection } from './selection.ts';
import { OperatorState } from './state.ts';
import { Task } from './task.ts';
import type { Trigger } from './triggers/trigger.ts';
import type { Turn } from './turn.ts';

/** What a node is made from. */
export interface NodeParts {
  readonly plan: PlannedOperator;
  readonly built: BuiltOperator;
  readonly site: CallSite;
  readonly clock: RunClock;
  readonly scheduler: Scheduler;
  readonly host: Host;
  readonly createHooks?: (node: Node) => Hooks | undefined;
  readonly createContext?: (node: Node) => Context;
}

/** What a node is given once its queues and ports, which refer to it, have been made. */
export interface NodePorts {
  /** In the plan's order. */
  readonly inputs: readonly InputQueue[];
  readonly outputs: readonly OutputPort[];
  readonly inbox?: InboxPort;
  readonly trigger: Trigger;
  /** For an operator with side inputs, a predicate or a start delay. */
  readonly selection?: Selection;
  /** For an operator that must let those upstream run first. */
  readonly turn?: Turn;
}

/** One operator during a run. `step` is the whole of when it runs, and on what. */
export class Node implements Consumer {
  readonly plan: PlannedOperator;
  readonly path: string;
  readonly built: BuiltOperator;
  readonly clock: RunClock;
  readonly scheduler: Scheduler;
  readonly host: Host;
  readonly resetAfterNs: number;
  readonly state: OperatorState = new OperatorState();
  /** Its time is NaN under `onReady`, until the clock is read for it. */
  readonly moment: Moment = new Moment();
  readonly hooks: Hooks | undefined;
  readonly context: Context;
  readonly task: Task;
  readonly backpressure: Backpressure;
  readonly completion: Completion;
  readonly calls: AsyncCalls;
  /** Calls of `compute()`. Those that its chain made are added when that is interrupted. */
  activations = 0;
  /** For an operator with a port in device memory. */
  device: Device | undefined = undefined;
  /** The generated code that may be running it. */
  chain: { interrupt(): void } | undefined = undefined;
  // Each is written once, by connect().
  declare readonly inputs: NodePorts['inputs'];
  declare readonly outputs: NodePorts['outputs'];
  declare readonly inbox: NodePorts['inbox'];
  declare readonly trigger: Trigger;
  declare readonly selection: NodePorts['selection'];
  declare readonly turn: NodePorts['turn'];
  /** The inputs from other threads that must be up to date before each step. */
  declare readonly pulled: readonly InputQueue[];
  private readonly site: CallSite;
  private onArrival: (() => void) | undefined = undefined;

  constructor(parts: NodeParts) {
    this.plan = parts.plan;
    this.path = parts.plan.path;
    this.built = parts.built;
    this.site = parts.site;
    this.clock = parts.clock;
    this.scheduler = parts.scheduler;
    this.host = parts.host;
    this.resetAfterNs = parts.plan.resetAfterNs;
    this.hooks = parts.createHooks?.(this);
    this.context = parts.createContext?.(this) ?? new Context(this);
    this.task = new Task(this);
    this.backpressure = new Backpressure(this);
    this.completion = new Completion(this);
    this.calls = new AsyncCalls(this);
  }

  connect({ inputs, outputs, inbox, trigger, selection, turn }: NodePorts): void {
    // A replica and a merger take their inputs in a fixed order, whichever comes first.
    const isOrdered = (this.plan.part?.role ?? 'dispatch') !== 'dispatch';
    const chooses = (inputs.length > 1 && !isOrdered) || selection !== undefined;
    // Drivers come first, so that a side sample sent before a driver's is seen along with it.
    const pulled = inputs
      .filter(({ spec }) => spec.producer?.pull && (chooses || spec.dropsOldest))
      .sort((a, b) => Number(a.isSide) - Number(b.isSide));
    Object.assign(this, { inputs, outputs, inbox, trigger, selection, turn, pulled });
  }

  /** Whether nothing upstream can end it, so that a drain must. */
  get isSource(): boolean {
    const endsWithSides = this.plan.trigger.kind === 'onClock';
    return !this.inputs.some(
      ({ spec, isSide }) => spec.producer && !spec.feedback && (endsWithSides || !isSide),
    );
  }

  get isFree(): boolean {
    return (
      this.state.isIdle && !this.backpressure.isHeld && this.trigger.awaitedPrevious === undefined
    );
  }

  get isDue(): boolean {
    return this.turn?.isWaiting === true;
  }

  get isSkipping(): boolean {
    return this.selection?.isSkipping === true;
  }

  /** Settles one candidate, if there is one and it may run. A chain makes the same calls in the same order. */
  step(): void {
    this.pull();
    if (!this.state.isIdle || !this.trigger.hasCandidate()) {
      this.rest();
    } else if (this.backpressure.allowsRun() && (this.turn === undefined || this.turn.mayGo())) {
      this.trigger.take();
      if (this.selection === undefined || this.selection.select()) this.compute();
    }
  }

  /** Runs the candidate that has been taken. */
  compute(): void {
    this.interrupt();
    this.trigger.deliver();
    this.beginOutputs();
    this.enter();
    let outcome: unknown;
    try {
      outcome = this.built.instance.compute(this.context);
    } catch (error) {
      this.completion.threw(error);
      return;
    }
    if ((outcome === OK || outcome === undefined) && this.state.isRoutine) {
      this.leave();
      this.release();
      this.completion.checkCount();
    } else {
      this.completion.returned(outcome);
    }
  }

  pull(): void {
    const { pulled } = this;
    for (let index = 0; index < pulled.length; index++) pulled[index].spec.producer?.pull?.();
  }

  /** With no candidate to settle, sees whether it is time to finish. */
  rest(): void {
    this.turn?.leave();
    if (this.state.isIdle && this.trigger.exhausted()) this.completion.exhaust();
    if (this.state.isReadyToFinish) this.completion.finish();
    else if (!this.state.isIdle) this.trigger.trim();
  }

  enter(): void {
    this.state.enterCompute();
    this.activations++;
    this.hooks?.began?.('compute');
  }

  leave(): void {
    this.hooks?.ended?.();
    this.state.leave();
  }

  beginOutputs(): void {
    const { outputs } = this;
    for (let index = 0; index < outputs.length; index++) outputs[index].beginActivation();
  }

  endOutputs(): void {
    const { outputs } = this;
    for (let index = 0; index < outputs.length; index++) outputs[index].endActivation();
  }

  /** Lets go of what a candidate held. `reason` applies to driver samples that were not delivered. */
  release(reason: DropReason = 'skipped'): void {
    this.endOutputs();
    this.trigger.settle(reason);
    this.selection?.release();
  }

  /** Brings its state and its counts up to date, which a running chain leaves behind. */
  interrupt(): void {
    this.chain?.interrupt();
  }

  /** Has the scheduler look at it again. */
  wake(): void {
    this.task.wake();
  }

  /** Calls back once, when one of its inputs next takes a sample. */
  awaitArrival(callback: () => void): void {
    this.onArrival = callback;
  }

  noteArrival(): void {
    const { onArrival } = this;
    if (onArrival === undefined) return;
    this.onArrival = undefined;
    onArrival();
  }

  /** Takes no candidates until `resume`. Its queues keep what they get. */
  pause(): void {
    this.interrupt();
    this.state.pause();
    this.wake();
  }

  resume(): void {
    this.state.resume();
    this.wake();
  }

  /** Takes no more candidates. */
  complete(): void {
    this.interrupt();
    this.state.end();
    this.wake();
  }

  /** Admits no more callbacks. */
  halt(): void {
    this.interrupt();
    this.state.halt();
  }

  /** Sets the moment's time, if the trigger has left it to the clock. Returning it would box it. */
  readTime(): void {
    if (!Number.isNaN(this.moment.time)) return;
    this.clock.refresh();
    this.moment.time = this.clock.reading;
  }

  /** Records a diagnostic about this operator, with what it threw if that is given. */
  report(token: Token, detail: DiagnosticDetail, ...thrown: [unknown] | []): void {
    this.reportWith(token, {
      detail: { ...(thrown.length && describeThrown(thrown[0])), ...detail },
    });
  }

  reportWith(token: Token, init: DiagnosticInit): void {
    this.host.report(this.diagnose(token, init));
  }

  diagnose(token: Token, init: DiagnosticInit): Diagnostic {
    const source = { operator: this.plan.id, ...init.source };
    const detail = { operatorPath: this.path, location: this.site.location, ...init.detail };
    return createDiagnostic(token, this.host.secrets.hideInRecord({ ...init, source, detail }));
  }
}
