import type { SideQueue } from '../edges/side-queue.ts';
import type { Node } from '../kernel/node.ts';

/**
 * What one operator waits for, as plain data that any thread can read. Inputs are given by id. An
 * operator that is busy, restarting or finished waits for nothing.
 */
export interface Waits {
  /** The full inputs that it feeds, and that keep it from running. */
  readonly heldBy: readonly number[];
  /** Its drivers, in groups. It has no candidate until one of each group has had a sample. */
  readonly awaited: readonly (readonly number[])[];
  /** The empty side inputs that make it skip every candidate, and whether any of those is closed. */
  readonly lacking: readonly number[];
  readonly lacksClosedInput: boolean;
}

/** The waits of an operator that has none, or of which nothing is known. */
export const NO_WAITS: Waits = { heldBy: [], awaited: [], lacking: [], lacksClosedInput: false };

/** An inbox is no input of the plan, and may get a value whatever the operators do. */
const INBOX = -1;

/** Takes a snapshot of an operator's waits. It changes nothing in the run. */
export function waitsOf(node: Node): Waits {
  const { state, trigger, backpressure } = node;
  if (!state.isIdle && !state.isReadyToFinish) return NO_WAITS;
  const willRunAgain = state.isIdle && !trigger.exhausted();
  const lacking = willRunAgain ? lackingSides(node) : [];
  const groups = willRunAgain ? trigger.awaited().map((group) => group.map(idOf)) : [];
  return {
    heldBy: backpressure.edges.filter((edge) => edge.holds()).map(idOf),
    awaited: groups.filter((group) => !group.includes(INBOX)),
    lacking: lacking.map(idOf),
    lacksClosedInput: lacking.some(({ closed }) => closed),
  };
}

function idOf({ input }: { readonly input: number }): number {
  return input;
}

function lackingSides(node: Node): SideQueue[] {
  const { selection, plan, inputs, trigger } = node;
  if (!selection?.isSkipping || node.isDue || !node.isFree) return [];
  // With its drivers closed, or with no wake asked for, it finishes and so frees its inputs.
  const drivers = inputs.filter(({ isSide }) => !isSide);
  if (drivers.length > 0 && drivers.every(({ closed }) => closed)) return [];
  if (plan.trigger.kind === 'onTimer') return [];
  // An anchor that is still in its window may have stepped back to where a sample can be found.
  const next = plan.trigger.kind === 'onWindow' ? trigger.nextTime() : Number.NaN;
  const time = Number.isNaN(next) ? node.moment.time : next;
  return selection.sides.filter((side) => side.skipping && side.skipsFrom(time));
}
