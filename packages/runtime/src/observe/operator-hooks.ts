import type { PlanGraph } from '@hsdk/compile';
import type { ErrorCode } from '@hsdk/diagnostics';
import type { Time } from '@hsdk/graph';
import type { Cell } from '@hsdk/graph/backend';
import type { Hooks, SkipReason } from '../kernel/hooks.ts';
import type { Node } from '../kernel/node.ts';
import type { Activation, Selection } from './observer.ts';
import type { ObserverList } from './observer-list.ts';
import { PublicationRecord } from './publication.ts';
import { LiveSelection } from './selection.ts';

function selectionsOf(graph: PlanGraph, { inputs }: Node): Selection[] {
  return inputs.map((queue) => new LiveSelection(queue, graph.inputs[queue.input]));
}

/** Reports one operator's events to the observers. It is also the `Activation` that they are given. */
export class OperatorHooks implements Hooks, Activation {
  readonly operator: number;
  operation: 'compute' | 'finish' = 'compute';
  startMs = Number.NaN;
  endMs = Number.NaN;
  failed = false;
  private readonly publications: PublicationRecord[];
  private selections: readonly Selection[] | undefined = undefined;

  constructor(
    private readonly graph: PlanGraph,
    private readonly node: Node,
    private readonly observers: ObserverList,
  ) {
    this.operator = node.plan.id;
    this.publications = node.plan.outputs.map((id) => new PublicationRecord(graph.outputs[id]));
  }

  get inputs(): readonly Selection[] {
    this.selections ??= selectionsOf(this.graph, this.node);
    return this.selections;
  }

  get time(): Time {
    this.node.readTime();
    return this.node.moment.time;
  }

  get degraded(): boolean {
    return this.node.context.degraded;
  }

  get stopping(): boolean {
    return this.node.context.stopping;
  }

  get cutShort(): boolean {
    return this.node.context.cutShort;
  }

  get pushed(): unknown {
    const result = this.node.inbox?.receiveData();
    return result?.ok ? result.value : undefined;
  }

  get interrupted(): boolean {
    return this.node.state.isPending && this.node.calls.aborted;
  }

  began(operation: 'compute' | 'finish'): void {
    this.operation = operation;
    this.failed = false;
    this.endMs = Number.NaN;
    this.observers.notify('began', this);
  }

  ended(thrown?: unknown): void {
    this.failed = thrown !== undefined;
    this.observers.notify('ended', this);
  }

  published(output: number, sample: Cell): void {
    const { publications } = this;
    const publication = publications[output - publications[0].output];
    publication.fill(sample);
    this.observers.notify('published', publication);
    publication.clear();
  }

  skipped(why: SkipReason): void {
    this.observers.notify('skipped', this, why);
  }

  refused(output: number, code: ErrorCode): void {
    this.observers.notify('refused', output, code);
  }

  clockRead(time: Time): void {
    this.observers.notify('clockRead', this.operator, time);
  }

  paramChanged(name: string, value: unknown): void {
    this.observers.notify('paramChanged', this.operator, name, value);
  }

  restarting(): void {
    this.observers.notify('restarting', this.operator);
  }

  restarted(): void {
    this.observers.notify('restarted', this.operator);
  }
}
