// Checks that catch an operator which misuses what it receives.

import type { PlanGraph } from '@hsdk/compile';
import { ok, type Result, RuntimeError } from '@hsdk/diagnostics';
import { type Input, isFixedType, type Sample } from '@hsdk/graph';
import type { InputQueue } from '../../edges/input-queue.ts';
import { TensorStore } from '../../edges/storage/tensor-store.ts';
import { WriteCheck } from '../../edges/storage/write-check.ts';

/** Only the first tensors are checked: a check reads each byte twice, and the mistake shows at once. */
const CHECKED_LOANS = 4;

/** The paths of the outputs whose tensors reach an input, and on the way can reach another reader. */
function sharedPools({ inputs, outputs, flows, operators }: PlanGraph, input: number): Set<string> {
  const pools = new Set<string>();
  const visited = new Set<string>();
  const visit = (id: number, isSharedBelow: boolean): void => {
    const output = outputs[flows[inputs[id].flow ?? -1]?.output];
    if (output === undefined || visited.has(`${id} ${isSharedBelow}`)) return;
    visited.add(`${id} ${isSharedBelow}`);
    const isShared = isSharedBelow || output.flows.length > 1;
    if (isShared) pools.add(output.path);
    const siblings = operators[output.operator].outputs.map((it) => outputs[it]);
    for (const from of output.forwards) {
      const ways = siblings.filter((it) => it.forwards.includes(from) && it.flows.length > 0);
      // An operator that retains a tensor, or may select it again, is itself another reader.
      const { retain, role } = inputs[from];
      visit(from, isShared || ways.length > 1 || retain > 0 || role === 'side');
    }
  };
  visit(input, false);
  return pools;
}

/** Fails the run if a tensor that others also read changes while this input has it. */
export function checkSharedTensors(graph: PlanGraph, queue: InputQueue, strict: boolean): void {
  const { store, input, consumer, spec } = queue;
  if (!(store instanceof TensorStore)) return;
  const pools = sharedPools(graph, input);
  if (pools.size === 0) return;
  const changed = (pool: string): void => {
    const message = `A tensor of ${pool} changed while ${spec.path} had it. That operator wrote to it, or another that ran meanwhile did.`;
    consumer.reportWith('TENSOR_SHARED_WRITE', { source: { input }, detail: { message } });
  };
  const loans = strict ? Number.POSITIVE_INFINITY : CHECKED_LOANS;
  store.checkWrites(new WriteCheck(pools, loans, changed));
}

/** Makes every field of an object throw, and with `deeply` those of the objects in it. */
function expire(value: object, get: () => never, deeply: boolean): void {
  for (const [key, inner] of Object.entries(value)) {
    if (deeply && typeof inner === 'object') expire(inner, get, true);
    Reflect.defineProperty(value, key, { get });
  }
}

/**
 * Makes `selectedSample()` return a copy of the input's record, whose fields throw once the real
 * record would have been overwritten. The port's own method still does the reading, in a chain or not.
 */
export function catchKeptSamples(port: Input, path: string): void {
  const { type } = port;
  const refuse = (): never => {
    const message = `a selectedSample() of ${path} was kept, and a later sample has replaced it; use receive() to keep one`;
    throw new RuntimeError('Closed', message, { token: 'RUNTIME_SAMPLE_KEPT' });
  };
  let lent: Sample<unknown> | undefined;
  const selectedSample = (): Result<Sample<unknown>> => {
    const sample: Result<Sample<unknown>> = Object.getPrototypeOf(port).selectedSample.call(port);
    // A default has a record of its own.
    if (!sample.ok || sample.value.sequence < 0) return sample;
    const { data, captureTime, sequence } = sample.value;
    const isCopied = isFixedType(type) && typeof data === 'object';
    if (lent?.sequence === sequence) {
      // The same sample again, though a tensor has a new handle in each activation.
      return ok(isCopied ? lent : Object.assign(lent, { data }));
    }
    if (lent) expire(lent, refuse, isCopied);
    lent = { data: isCopied ? type.codec.clone(data) : data, captureTime, sequence };
    return ok(lent);
  };
  Object.defineProperty(port, 'selectedSample', { value: selectedSample });
}
