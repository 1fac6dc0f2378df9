import type { OperatorBlueprint } from '../operator/build.ts';
import type { Named } from '../operator/members.ts';
import type { Param } from '../operator/param.ts';
import type { PayloadType } from '../payload/payload-type.ts';
import type { Vertex } from './acyclic-order.ts';
import type { CallSite } from './call-site.ts';
import type { ReplicateOptions } from './replication.ts';
import type { QueuePolicy } from './view.ts';

/** An operator as its graph remembers it. */
export interface OperatorRecord extends Vertex {
  readonly name: string;
  /** Replaced, never changed, so that earlier views stay as they were. */
  blueprint: OperatorBlueprint;
  readonly params: readonly Named<Param>[];
  readonly structure: string;
  readonly site: CallSite;
  readonly replication: ReplicateOptions | undefined;
}

/** A port of an operator. */
export interface PortRecord {
  readonly operator: OperatorRecord;
  readonly name: string;
  readonly type: PayloadType;
  /** For an input, what feeds it: an output, or an exported input of its graph. */
  source: PortRecord | 'exported' | undefined;
  /** For an input, the depth on the outermost exported input that declares one. */
  queueDepth: number | undefined;
}

/** What a port's handle stands for. An exported input may stand for several inputs. */
export type PortTarget = readonly PortRecord[];

/** A flow between two operators. */
export interface FlowRecord {
  readonly from: PortRecord;
  readonly to: PortRecord;
  readonly queueDepth: number | undefined;
  readonly queuePolicy: QueuePolicy;
  readonly feedback: boolean;
  readonly site: CallSite;
}
