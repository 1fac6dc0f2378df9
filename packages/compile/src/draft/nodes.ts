import { type FlowView, Input, type OperatorView, type Output } from '@hsdk/graph';
import type { BuiltOperator } from '@hsdk/graph/backend';
import type {
  DepthEvidence,
  PlannedFlow,
  PlannedInput,
  PlannedMissing,
  PlannedOperator,
  PlannedOutput,
  StagePart,
} from '../plan-graph.ts';
import type { Selection } from './selection.ts';

// A node starts with the values of an idle, unconnected part, and the passes fill it in.

/** How often samples come: `burst` of them at most, `hz` times a second. */
export interface Cadence {
  readonly hz: number;
  readonly burst: number;
}

/** An operator while it is compiled. */
export class OperatorNode {
  readonly inputs: InputNode[] = [];
  readonly outputs: OutputNode[] = [];
  readonly path: string;
  readonly part: StagePart | undefined;
  /** False once its ports or trigger have been reported as invalid. Checks that depend on them are then skipped. */
  hasValidTrigger = true;
  signature = '';
  partition = 0;
  clock: number | null = null;
  /** The part of its contract that needs a clock, if any. */
  needsClockFor: string | undefined = undefined;
  trigger: PlannedOperator['trigger'] = { kind: 'inert' };
  predicate: PlannedOperator['predicate'] = null;
  completeAfter: number | null = null;
  maxStartDelay: PlannedOperator['maxStartDelay'] = null;
  resetAfterNs = 1e9;
  restart: PlannedOperator['restart'] = null;
  readySources: PlannedOperator['readySources'] = 'none';
  /** The lowest rate at which its candidates can be counted on. */
  candidateHz: number | null = null;

  constructor(
    readonly id: number,
    readonly view: OperatorView & { readonly part?: StagePart },
    readonly built: BuiltOperator,
  ) {
    this.path = view.path;
    this.part = view.part;
  }

  /** The connected inputs whose samples make its candidates. */
  drivingFlows(): FlowNode[] {
    return this.inputs.flatMap(({ role, flow }) =>
      role !== 'side' && flow && !flow.view.feedback ? [flow] : [],
    );
  }
}

abstract class PortNode<P> {
  readonly path: string;

  constructor(
    readonly id: number,
    readonly operator: OperatorNode,
    readonly name: string,
    readonly port: P,
  ) {
    // A stage's own ports are its first part's inputs and its last part's outputs.
    const { part } = operator;
    const isOuter = part?.role === (port instanceof Input ? 'dispatch' : 'merge');
    this.path = `${isOuter ? part.stage : operator.path}.${name}`;
  }
}

const absent: PlannedMissing = { reuseMaxAgeNs: null, otherwise: 'absent' };
const unconnected: DepthEvidence = {
  rule: 'unconnected',
  floor: 1,
  rateHz: null,
  horizonNs: null,
  slackNs: 0,
  recommended: null,
};

/** An input while it is compiled. */
export class InputNode extends PortNode<Input> {
  /** Whether the author gave it a flow, even from a port that its producer has since lost. */
  connected = false;
  flow: FlowNode | null = null;
  role: PlannedInput['role'] = 'side';
  selection: Selection | null = null;
  missing: PlannedMissing = absent;
  depth = 1;
  evidence: DepthEvidence = unconnected;
  capacity = 1;
  backlog: number | null = null;
  /** The outputs that may carry its tensors on. */
  readonly forwardedTo: OutputNode[] = [];
}

/** An output while it is compiled. */
export class OutputNode extends PortNode<Output> {
  readonly flows: FlowNode[] = [];
  readonly forwards: InputNode[] = [];
  /** For an output of a replicated stage: the input whose samples its results come from. */
  follows: InputNode | undefined = undefined;
  cadence: Cadence | null = null;
  pool: PlannedOutput['pool'] = null;

  get rateHz(): number | null {
    return this.cadence && this.cadence.hz * this.cadence.burst;
  }
}

/** A flow while it is compiled. */
export class FlowNode {
  carry: PlannedFlow['carry'] = 'queue';
  pacing: PlannedFlow['pacing'] = 'live';
  lossless = false;
  ring: PlannedFlow['ring'] = undefined;

  constructor(
    readonly id: number,
    readonly view: FlowView,
    readonly from: OutputNode,
    readonly to: InputNode,
  ) {}
}
