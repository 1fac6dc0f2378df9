import type { OperatorBlueprint } from '../operator/build.ts';
import type { ClockKey, ClockSource } from '../time/clocks.ts';
import type { CallSite } from './call-site.ts';
import type { ReplicateOptions } from './replication.ts';

/** What a full queue does: hold its producer back, or give up its oldest unread sample. */
export type QueuePolicy = 'blocking' | 'dropOldest';

/** An operator in a {@link GraphView}. */
export interface OperatorView {
  /** Its name, after those of the graphs it is embedded in: `rig/fusion`. */
  readonly path: string;
  /** Its class, with what it is built from. */
  readonly blueprint: OperatorBlueprint;
  /** The `structureSignature` of the instance that `op()` built. */
  readonly structure: string;
  /** The name of its graph's default clock, or of the nearest enclosing graph's. */
  readonly clock: string | undefined;
  /** The path of the innermost partition that holds it; undefined on the caller's thread. */
  readonly partition: string | undefined;
  /** For one that `replicate()` added. */
  readonly replication?: ReplicateOptions;
  /** Where in the user's code it was added. */
  readonly site: CallSite;
}

/** One end of a flow: an operator's path and a port's name. */
export interface PortView {
  /** The operator's path. */
  readonly operator: string;
  /** The port's name. */
  readonly port: string;
}

/** A flow in a {@link GraphView}, between two operators even where it passes exported ports. */
export interface FlowView {
  /** The output that it comes from. */
  readonly from: PortView;
  /** The input that it feeds. */
  readonly to: PortView;
  /** The depth that was given for its queue, if any. */
  readonly queueDepth: number | undefined;
  /** What happens when its queue is full. */
  readonly queuePolicy: QueuePolicy;
  /** Whether it closes a loop. */
  readonly feedback: boolean;
  /** Where in the user's code it was added. */
  readonly site: CallSite;
}

/** A clock that a graph declared, named by its path. */
export interface ClockView {
  /** Its name, after those of the graphs that it is embedded in. */
  readonly name: string;
  /** The clock as it was declared. */
  readonly source: ClockSource;
}

/** The root graph (with an empty path) or an embedded one. */
export interface ScopeView {
  /** Its name, after those of the graphs that it is embedded in. */
  readonly path: string;
  /** Whether it added a flow itself. */
  readonly hasFlows: boolean;
  /** Whether it has a default clock, even one that is imported and not yet bound. */
  readonly hasDefaultClock: boolean;
  /** The clocks that it imports and that its parent has not bound. */
  readonly unboundClocks: readonly string[];
  /** Where in the user's code it was made. */
  readonly site: CallSite;
}

/** A frozen snapshot of a graph, with embedded graphs flattened. Lists are in authoring order. */
export interface GraphView {
  /** The graph's name. */
  readonly name: string;
  /** Its operators, with those of embedded graphs. */
  readonly operators: readonly OperatorView[];
  /** Its flows, with those of embedded graphs. */
  readonly flows: readonly FlowView[];
  /** Its clocks, with those of embedded graphs. */
  readonly clocks: readonly ClockView[];
  /** The clock behind each of the graph's keys; undefined for an import that is unbound. */
  readonly clockNames: ReadonlyMap<ClockKey, string | undefined>;
  /** The graph itself, and each graph that is embedded in it. */
  readonly scopes: readonly ScopeView[];
}
