import { emptyDrivers, hopelessSides, tickingInVainFor } from '../diagnose/waits.ts';
import { DrainQueue } from '../edges/drain-queue.ts';
import type { InputQueue } from '../edges/input-queue.ts';
import { releaseIfClear } from '../kernel/crowding.ts';
import { Gate } from '../kernel/gate.ts';
import type { Node } from '../kernel/node.ts';
import { Inlet } from './rings/inlet.ts';
import type { Outlet } from './rings/outlet.ts';

/** What one end knows of a ring. While both ends know the same, nothing is under way on it. */
export interface RingSighting {
  readonly count: number;
  readonly limit: number;
}

/** One input at one moment. */
export interface InputSighting {
  readonly id: number;
  readonly holds: boolean;
  readonly yields: boolean;
  readonly closed: boolean;
  readonly accepted: number;
  /** Whether its operator is idle for want of a sample here. */
  readonly awaited: boolean;
  /** Whether its operator skips every tick for want of one. */
  readonly lacked: boolean;
  /** For a `drainAll` input: those for want of which it is never drained. */
  readonly hopeless: readonly number[];
  readonly ring: RingSighting | undefined;
}

/** Who waits for what on one thread at one moment, as plain data. */
export interface Sighting {
  /** The operators that wait for no other: they are busy, restarting or finished. */
  readonly free: readonly number[];
  /** Those that have work, and a full queue in the way. */
  readonly held: readonly number[];
  readonly inputs: readonly InputSighting[];
  /** By the input that each feeds. */
  readonly outlets: readonly (RingSighting & { readonly id: number })[];
}

/** Whether a queue holds its producer back, wherever that is. */
export function holdsProducer(queue: InputQueue): boolean {
  const { sender } = queue.spec;
  return sender instanceof Inlet ? sender.holds() : queue.holds();
}

/** Looks at one thread, between two of its slices. */
export function sight(nodes: readonly Node[], outlets: readonly Outlet[]): Sighting {
  const ids = (test: (node: Node) => unknown): number[] =>
    nodes.filter(test).map((it) => it.plan.id);
  return {
    free: ids(({ gate }) => gate & (Gate.Pending | Gate.Paused | Gate.Finished | Gate.Halted)),
    held: ids(({ hold }) => hold.isHeld),
    inputs: nodes.flatMap((node) => node.inputs.map(sightInput)),
    outlets: outlets.map(({ input, writer }) => {
      writer.refresh();
      return { id: input.id, count: writer.written, limit: writer.limit };
    }),
  };
}

function sightInput(queue: InputQueue): InputSighting {
  const { node, spec, yields, closed, tally } = queue;
  const ending = (node.gate & Gate.Ending) !== 0 || node.trigger.exhausted();
  const reader = spec.sender instanceof Inlet ? spec.sender.reader : undefined;
  const hopeless = queue instanceof DrainQueue ? hopelessSides(node) : [];
  return {
    id: spec.id as number,
    holds: !ending && holdsProducer(queue),
    yields,
    closed,
    accepted: tally.accepted,
    awaited: emptyDrivers(node).includes(queue),
    lacked: tickingInVainFor(node).includes(queue),
    hopeless: hopeless.map((side) => side.spec.id as number),
    ring: reader && { count: reader.read, limit: reader.limit },
  };
}

/** Gives a full queue its chance to make room, which on a busy thread it may not have had yet. */
export function relieve(queue: InputQueue): void {
  const { sender, producer } = queue.spec;
  if (!holdsProducer(queue)) return;
  if (sender instanceof Inlet) sender.judge();
  else queue.retire();
  if (queue.hasRoom()) producer?.wake();
}

/** Has a full queue drop its oldest for one more activation of its producer. */
export function roll(queue: InputQueue): void {
  const { sender, producer } = queue.spec;
  if (sender instanceof Inlet) sender.roll();
  else queue.rolls = true;
  if (producer?.hold.isHeld) releaseIfClear(producer);
}
