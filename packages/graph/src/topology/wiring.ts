import { describeValue } from '@hsdk/diagnostics';
import { limits } from '../limits.ts';
import { checkOptions } from '../options.ts';
import { Port } from '../ports/binding.ts';
import { check } from '../ports/checks.ts';
import { refusal } from '../refusal.ts';
import { AcyclicOrder } from './acyclic-order.ts';
import type { CallSite } from './call-site.ts';
import { checkCompatible } from './compatibility.ts';
import { type InputHandle, type OutputHandle, PortHandle } from './handles.ts';
import type { FlowRecord, PortRecord, PortTarget } from './records.ts';
import type { QueuePolicy } from './view.ts';

/** Options of `addFlow`. */
export interface ConnectionOptions {
  /** The exact depth of the queue. Otherwise the input's, or the compiler's choice. */
  readonly queueDepth?: number;
  /** `'blocking'` (the default) loses nothing; `'dropOldest'` never holds the producer back. */
  readonly queuePolicy?: QueuePolicy;
  /** Closes a loop. The flow must end at a side input, and never holds its producer back. */
  readonly feedback?: boolean;
}

const wrongEndTokens = {
  output: 'GRAPH_FLOW_SOURCE_INVALID',
  input: 'GRAPH_FLOW_TARGET_INVALID',
} as const;

/** How many ports a message lists. */
const LISTED = 12;

function describeWrongEnd(given: unknown, unconnected: () => string[]): string {
  if (given instanceof PortHandle) {
    return `${given.path} is an ${given.direction}; a flow goes from an output to an input`;
  }
  if (Array.isArray(given) && given[0] instanceof PortHandle) {
    return `got an array of ports; choose one by its index, such as ${given[0].path}`;
  }
  if (given instanceof Port) {
    return "got a port itself; use a handle's, and join a graph's own with exportInput() or exportOutput()";
  }
  const advice = `got ${describeValue(given)}; use a port of a handle that op() gave, and check its spelling`;
  if (given !== undefined) return advice;
  const paths = unconnected();
  const listed = paths.length > LISTED ? [...paths.slice(0, LISTED), '…'] : paths;
  if (paths.length > 0) return `${advice} (with no flow yet: ${listed.join(', ')})`;
  return `${advice}; a port that is not in an ordinary field needs a name in setup()`;
}

/** The ports and flows of one graph. A call that it refuses changes nothing. */
export class Wiring {
  readonly flows: FlowRecord[] = [];
  readonly order: AcyclicOrder = new AcyclicOrder();
  private readonly targets: Map<InputHandle | OutputHandle, PortTarget> = new Map();

  register(handle: InputHandle | OutputHandle, target: PortTarget): void {
    this.targets.set(handle, target);
  }

  /** What a handle of this graph stands for. */
  resolve(handle: unknown, direction: 'input' | 'output'): PortTarget {
    if (!(handle instanceof PortHandle) || handle.direction !== direction) {
      const message = `an ${direction} is needed here, but ${describeWrongEnd(handle, () => this.unconnected(direction))}`;
      throw refusal('InvalidArgument', wrongEndTokens[direction], message);
    }
    const target = this.targets.get(handle as InputHandle | OutputHandle);
    if (target !== undefined) return target;
    const message = `${handle.path} belongs to another graph; use this graph's own handles`;
    throw refusal('InvalidArgument', 'GRAPH_HANDLE_INVALID', message);
  }

  /** The paths of the ports that have no flow, one of which a misspelt name probably meant. */
  private unconnected(direction: 'input' | 'output'): string[] {
    const connected = new Set(this.flows.flatMap(({ from, to }) => [from, to]));
    return [...this.targets]
      .filter(([handle, [port]]) => handle.direction === direction && !connected.has(port))
      .map(([handle]) => handle.path);
  }

  connect(
    output: OutputHandle,
    input: InputHandle,
    options: ConnectionOptions,
    site: CallSite,
  ): void {
    const [from] = this.resolve(output, 'output');
    const target = this.resolve(input, 'input');
    checkOptions('addFlow()', options, ['queueDepth', 'queuePolicy', 'feedback']);
    const { queueDepth, queuePolicy = 'blocking', feedback = false } = options;
    if (queueDepth !== undefined)
      check.integer(`queueDepth into ${input.path}`, queueDepth, 1, limits.queueDepth);
    check.choice(`queuePolicy into ${input.path}`, queuePolicy, ['blocking', 'dropOldest']);
    if (typeof feedback !== 'boolean')
      check.refuse(`feedback into ${input.path}`, feedback, 'true or false');
    checkCompatible(output, input);
    checkUnconnected(target, input, from);
    if (!feedback && !target.every((to) => this.order.reorderFor(from.operator, to.operator))) {
      const message = `a flow from ${output.path} to ${input.path} would close a cycle; if that is meant, add it with { feedback: true }, into an input that has a selector such as latestWithin() or previous()`;
      throw refusal('InvalidArgument', 'GRAPH_DIRECT_CYCLE', message);
    }
    for (const to of target) {
      to.source = from;
      const depth = queueDepth ?? to.queueDepth;
      this.flows.push({ from, to, queueDepth: depth, queuePolicy, feedback, site });
      if (feedback) continue;
      // Again, since reordering for a later port may have undone the order for this one.
      this.order.reorderFor(from.operator, to.operator);
      from.operator.downstream.push(to.operator);
      to.operator.upstream.push(from.operator);
    }
  }
}

/** Refuses a second source for an input. */
export function checkUnconnected(target: PortTarget, input: InputHandle, from?: PortRecord): void {
  const { source } = target[0];
  if (source === undefined) return;
  if (source === from) {
    const message = `${input.path} already has this flow; add it once`;
    throw refusal('DuplicateName', 'GRAPH_FLOW_DUPLICATE', message);
  }
  const feeder = source === 'exported' ? 'an export' : `${source.operator.name}.${source.name}`;
  const message = `${input.path} is already fed by ${feeder}; give each source its own input, or merge them first`;
  throw refusal('NotSupported', 'GRAPH_INPUT_FANIN_UNSUPPORTED', message);
}
