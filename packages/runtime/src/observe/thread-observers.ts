import type { ExecutionPlan } from '@hsdk/compile';
import {
  createDiagnostic,
  type Diagnostic,
  describeThrown,
  type Token,
  throwIfFailure,
} from '@hsdk/diagnostics';
import type { PayloadType } from '@hsdk/graph';
import type { Hooks } from '../kernel/hooks.ts';
import type { Node } from '../kernel/node.ts';
import { errorTokenOf, importDefaultFunction } from '../lifecycle/add-on.ts';
import { Deadline } from '../time/deadline.ts';
import type { ObserverContext, ObserverSpec, OpenObserver, RunEnd } from './observer.ts';
import { checkReturned, ObserverList } from './observer-list.ts';
import { OperatorHooks } from './operator-hooks.ts';
import { sharedTiming } from './timing.ts';

/** Posts a message from the observer at `index` to the caller's thread. */
export type PostObserverMessage = (
  index: number,
  data: unknown,
  transfer: readonly object[],
) => void;

/** Loads, opens and closes one thread's observers. */
export class ThreadObservers {
  private readonly observers = new ObserverList();
  private readonly nodes = new Map<number, Node>();
  private readonly payloads = new Map<number, PayloadType>();
  private readonly failed = new Set<number>();
  private readonly stopping = new AbortController();
  private readonly deadline = new Deadline(() => this.reportHung());
  /** The call that the deadline is waiting for. */
  private awaited = { index: 0, operation: 'open' };
  private end: RunEnd | undefined;

  /** On a worker, `specs` have no `onMessage`, and `post` ends in `deliver` on the caller's thread. */
  constructor(
    private readonly plan: ExecutionPlan,
    private readonly specs: readonly ObserverSpec[],
    private readonly report: (diagnostic: Diagnostic) => void,
    private readonly partition = 0,
    private readonly post: PostObserverMessage = (index, data, transfer) =>
      this.deliver(index, structuredClone(data, { transfer: transfer as never[] }), 0),
  ) {}

  /** Makes the hooks that report an operator's events, unless there is no observer. */
  readonly hooksFor = (node: Node): Hooks | undefined => {
    if (this.specs.length === 0) return undefined;
    this.nodes.set(node.plan.id, node);
    for (const [index, id] of node.plan.outputs.entries()) {
      this.payloads.set(id, node.built.outputs[index].member.type);
    }
    return new OperatorHooks(this.plan.graph(), node, this.observers);
  };

  /** Loads and opens each observer, up to the first that fails. */
  open(): Promise<void> {
    return this.deadline.guard(this.openEach());
  }

  /** Called on a stop. Unless it drains, an observer now has a limited time to open or close. */
  noteStop(drains: boolean): void {
    if (this.specs.length === 0) return;
    this.stopping.abort();
    if (!drains) this.deadline.enforce();
  }

  private async openEach(): Promise<void> {
    for (const [index, { url }] of this.specs.entries()) {
      let token: Token = 'RUNTIME_OBSERVER_UNAVAILABLE';
      this.awaited = { index, operation: 'open' };
      try {
        const open = await importDefaultFunction<OpenObserver>(url);
        token = 'RUNTIME_OBSERVER_FAILED';
        const observer = throwIfFailure(await open(this.contextOf(index)));
        if (Object(observer) !== observer) throw new TypeError('it gave no observer');
        const fail = (error: unknown, operation: string): void =>
          this.fail(index, error, operation);
        this.observers.add({ index, observer, fail });
        // A stop may have given up waiting for it.
        if (this.end !== undefined) return await this.close(this.end);
      } catch (error) {
        this.fail(index, error, 'open', token);
        return;
      }
    }
  }

  /** Closes every observer that was opened, the last first. */
  async close(end: RunEnd): Promise<void> {
    this.end = end;
    for (const { index, observer, fail } of this.observers.opened.splice(0).reverse()) {
      this.awaited = { index, operation: 'close' };
      const close = async (): Promise<void> => throwIfFailure(await observer.close?.(end));
      await this.deadline.guard(close().catch((error) => fail(error, 'close')));
    }
  }

  /** Passes a message from an observer on any thread to its spec's `onMessage`. */
  deliver(index: number, data: unknown, partition: number): void {
    try {
      const outcome = this.specs[index].onMessage?.(data, partition);
      checkReturned(outcome, (error) => this.fail(index, error, 'onMessage'), 'onMessage');
    } catch (error) {
      this.fail(index, error, 'onMessage');
    }
  }

  private contextOf(index: number): ObserverContext {
    const { plan, partition, nodes, payloads } = this;
    return {
      options: this.specs[index].options,
      plan,
      partition,
      operators: [...nodes.keys()],
      simulated: [...nodes.values()].some(({ clock }) => clock.source?.kind === 'simulated'),
      payloadOf: (output) => lookUp(payloads, output, 'output'),
      clockOf: (operator) => lookUp(nodes, operator, 'operator').clock,
      send: (data, transfer = []) => this.post(index, data, transfer),
      writeNow: sharedTiming().stopwatch,
      hold: () => this.hold(),
      signal: this.stopping.signal,
      extendDeadline: () => this.deadline.extend(),
      fail: (error) => this.fail(index, error, undefined),
    };
  }

  /** Blocks the scheduler, and returns the function that unblocks it. */
  private hold(): () => void {
    const [node] = this.nodes.values();
    let scheduler: Node['scheduler'] | undefined = node?.scheduler;
    scheduler?.block();
    return () => {
      scheduler?.unblock();
      scheduler = undefined;
    };
  }

  private reportHung(): void {
    const { index, operation } = this.awaited;
    const detail = { operation, message: this.describe(index) };
    this.report(createDiagnostic('RUNTIME_OBSERVER_HUNG', { detail }));
  }

  private describe(index: number): string {
    return `The observer is ${String(this.specs[index].url).slice(0, 200)}.`;
  }

  private fail(
    index: number,
    error: unknown,
    operation: string | undefined,
    token: Token = 'RUNTIME_OBSERVER_FAILED',
  ): void {
    if (this.failed.has(index)) return;
    this.failed.add(index);
    const message = this.describe(index);
    const detail = { ...describeThrown(error), operation };
    const own = errorTokenOf(error);
    if (own) this.report(createDiagnostic(own, { detail }));
    else this.report(createDiagnostic(token, { detail: { ...detail, message } }));
  }
}

function lookUp<T>(parts: ReadonlyMap<number, T>, id: number, kind: string): T {
  const part = parts.get(id);
  if (part === undefined) throw new RangeError(`this thread has no ${kind} with the id ${id}`);
  return part;
}
