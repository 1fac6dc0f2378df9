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
  readonly blueprint: OperatorBlueprint;
  /** The `structureSignature` of the instance that `op()` built. */
  readonly structure: string;
  /** The name of its graph's default clock, or of the nearest enclosing graph's. */
  readonly clock: string | undefined;
  /** The path of the innermost partition that holds it; undefined on the caller's thread. */
  readonly partition: string | undefined;
  /** For one that `replicate()` added. */
  readonly replication?: ReplicateOptions;
  readonly site: CallSite;
}

/** One end of a flow: an operator's path and a port's name. */
export interface PortView {
  readonly operator: string;
  readonly port: string;
}

/** A flow in a {@link GraphView}, between two operators even where it passes exported ports. */
export interface FlowView {
  readonly from: PortView;
  readonly to: PortView;
  readonly queueDepth: number | undefined;
  readonly queuePolicy: QueuePolicy;
  readonly feedback: boolean;
  readonly site: CallSite;
}

/** A clock that a graph declared, named by its path. */
export interface ClockView {
  readonly name: string;
  readonly source: ClockSource;
}

/** The root graph (with an empty path) or an embedded one. */
export interface ScopeView {
  readonly path: string;
  /** Whether it added a flow itself. */
  readonly hasFlows: boolean;
  /** Whether it has a default clock, be that an import still unbound. */
  readonly hasDefaultClock: boolean;
  /** The clocks that it imports and that its parent has not bound. */
  readonly unboundClocks: readonly string[];
  readonly site: CallSite;
}

/** A frozen snapshot of a graph, with embedded graphs flattened. Lists are in authoring order. */
export interface GraphView {
  readonly name: string;
  readonly operators: readonly OperatorView[];
  readonly flows: readonly FlowView[];
  readonly clocks: readonly ClockView[];
  /** The clock behind each of the graph's keys; undefined for an import that is unbound. */
  readonly clockNames: ReadonlyMap<ClockKey, string | undefined>;
  readonly scopes: readonly ScopeView[];
}
