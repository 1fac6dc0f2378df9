import type { PlanGraph } from '@hsdk/compile';
import { createDiagnostic, type Diagnostic } from '@hsdk/diagnostics';
import {
  anyDriverWillDo,
  describeWaits,
  type Wait,
  type WaitedOn,
  type Waiter,
  WaitGraph,
} from '../diagnose/wait-graph.ts';
import type { InputSighting, RingSighting, Sighting } from './sighting.ts';

type Seen = InputSighting & WaitedOn & { readonly producer: Waiter | undefined };

/** The inputs that must drop their oldest, each with its count of samples; or else a fatal cycle. */
export interface Finding {
  readonly rolls: ReadonlyMap<number, number>;
  readonly deadlock: Diagnostic | undefined;
}

/**
 * Finds the cycles of waits that span threads. Each thread was seen at a moment of its own, so a
 * wait across a ring counts only if both ends agree on that ring. Then only the operator waited for
 * could have ended the wait, after it was seen; and on a cycle none can be the first.
 */
export class Survey {
  private readonly inputs: Seen[] = [];
  private readonly outlets: RingSighting[] = [];
  private readonly free: ReadonlySet<number>;
  private readonly held: ReadonlySet<Waiter>;

  constructor(
    private readonly graph: PlanGraph,
    sightings: readonly Sighting[],
  ) {
    const waiters = graph.operators.map((plan) => ({ plan, path: plan.path }));
    this.free = new Set(sightings.flatMap(({ free }) => free));
    this.held = new Set(sightings.flatMap(({ held }) => held.map((id) => waiters[id])));
    for (const outlet of sightings.flatMap((it) => it.outlets)) this.outlets[outlet.id] = outlet;
    for (const input of sightings.flatMap((it) => it.inputs)) {
      const spec = graph.inputs[input.id];
      const producer = waiters[graph.outputs[graph.flows[spec.flow ?? -1]?.output]?.operator];
      this.inputs[input.id] = { ...input, spec, node: waiters[spec.operator], producer };
    }
  }

  find(): Finding {
    const graph = new WaitGraph([...this.held], this.waitsOf);
    const rolls = new Map(graph.yielding().map(({ queue }) => [queue.id, queue.accepted]));
    const cycle = rolls.size === 0 ? graph.fatal() : undefined;
    return { rolls, deadlock: cycle && this.report(cycle) };
  }

  private readonly waitsOf = (waiter: Waiter, forGood: boolean): Wait<Waiter, Seen>[] => {
    const { id, inputs } = waiter.plan;
    if (this.free.has(id)) return [];
    const sampleOn =
      (kind: Wait['kind']) =>
      (queue: Seen): Wait<Waiter, Seen> => ({
        waiter,
        on: queue.closed ? undefined : queue.producer,
        queue,
        kind,
      });
    const full = forGood && !this.held.has(waiter) ? [] : this.fullQueuesOf(waiter);
    const sides = full.flatMap(({ hopeless }) => hopeless.map((side) => this.inputs[side]));
    const empty = inputs.map((input) => this.inputs[input]).filter(({ awaited }) => awaited);
    const still = empty.filter(this.isStill);
    const driven = anyDriverWillDo(waiter, forGood) && still.length < empty.length;
    return [
      ...full.map((queue) => ({ waiter, on: queue.node, queue, kind: 'room' as const })),
      ...sides.filter(this.isStill).map(sampleOn('side')),
      ...(driven ? [] : still.map(sampleOn('driver')).flatMap(this.throughTicks)),
    ];
  };

  /** One who waits for an operator that ticks in vain also waits for what that one lacks. */
  private readonly throughTicks = (wait: Wait<Waiter, Seen>): Wait<Waiter, Seen>[] => {
    const inputs = wait.on?.plan.inputs.map((id) => this.inputs[id]) ?? [];
    const lacked = inputs.filter((input) => input.lacked && this.isStill(input));
    return [wait, ...lacked.map((lacking) => ({ ...wait, on: lacking.producer, lacking }))];
  };

  private fullQueuesOf({ plan }: Waiter): Seen[] {
    const { outputs, flows } = this.graph;
    const fed = plan.outputs.flatMap((id) => outputs[id].flows.map((flow) => flows[flow].input));
    return fed.map((id) => this.inputs[id]).filter((queue) => queue.holds && this.isStill(queue));
  }

  private readonly isStill = ({ id, ring, closed }: Seen): boolean =>
    closed ||
    !ring ||
    (ring.count === this.outlets[id].count && ring.limit === this.outlets[id].limit);

  private report(cycle: readonly Wait<Waiter, Seen>[]): Diagnostic {
    // A wait for a side input only matters because of the full queue that it keeps from draining.
    const story = cycle.flatMap((wait) => {
      const queue = this.fullQueuesOf(wait.waiter).find((it) =>
        it.hopeless.includes(wait.queue.id),
      );
      return wait.kind === 'side' && queue
        ? [{ ...wait, kind: 'room' as const, queue }, wait]
        : wait;
    });
    const [{ queue, waiter }] = story;
    return createDiagnostic('RUNTIME_DEADLOCK', {
      source: { operator: queue.node.plan.id, input: queue.id },
      related: { operator: waiter.plan.id },
      detail: { operatorPath: queue.node.path, message: describeWaits(story) },
    });
  }
}
