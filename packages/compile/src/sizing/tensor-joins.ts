import { isTensorType } from '@hsdk/graph';
import { maxTensorBytes } from '@hsdk/tensor';
import type { Draft } from '../draft/draft.ts';
import { forwardingPasses } from '../draft/forwarding.ts';
import type { FlowNode, OutputNode } from '../draft/nodes.ts';
import type { Settings } from '../options.ts';

const bytesPerInput = 2 ** 28;
/** The fewest places that an input gets if tensors may have to wait in it. */
export const leastTensorDepth = 8;
/** The most places that it gets for the sake of room alone. */
export const mostTensorDepth = 1024;

/** An input whose depth follows from the size of its tensors. */
export interface TensorJoin {
  readonly flow: FlowNode;
  /** How many fit in its share of memory. */
  readonly places: number;
  /** The depth that rates and the floor call for. */
  readonly needed: number;
}

/**
 * Whether host tensors wait in a flow's input for their partners, at an automatic depth. Room there
 * costs nothing until it is used, whereas a GPU's memory is taken at once.
 */
export function isTensorJoin({ view, from, to }: FlowNode, { profile }: Settings): boolean {
  const { type } = from.port;
  return (
    isTensorType(type) &&
    (type.spec.memory ?? 'host') === 'host' &&
    to.role !== 'driver' &&
    to.selection?.picks !== 'next' &&
    (view.queueDepth ?? to.port.queueDepth) === undefined &&
    profile !== 'realtime'
  );
}

/** Lists the inputs that {@link isTensorJoin} holds for. */
export function findTensorJoins({ outputs, flows, settings }: Draft): TensorJoin[] {
  const slotBytes = largestSlots(outputs);
  return flows
    .filter((flow) => isTensorJoin(flow, settings))
    .map((flow) => {
      const fitting = Math.floor(bytesPerInput / slotBytes[flow.from.id]);
      const places = Math.min(fitting, mostTensorDepth, flow.to.port.maxQueueDepth ?? fitting);
      return { flow, places, needed: flow.to.depth };
    });
}

/** By output, the largest slot that it can send: one of its own pool, or one that it forwards. */
function largestSlots(outputs: readonly OutputNode[]): number[] {
  const largest = outputs.map(({ port: { type } }) =>
    isTensorType(type) ? (maxTensorBytes(type.spec) ?? 0) : 0,
  );
  for (let passes = forwardingPasses(outputs); passes > 0; passes--) {
    for (const { id, forwards } of outputs) {
      for (const { flow } of forwards) {
        if (flow) largest[id] = Math.max(largest[id], largest[flow.from.id]);
      }
    }
  }
  return largest;
}
