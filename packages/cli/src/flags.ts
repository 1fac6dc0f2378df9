import type { Profile } from '@hsdk/compile';
import type { Duration } from '@hsdk/graph';
import type { Tolerance } from '@hsdk/mcap';

/** A `name=value` from the command line. */
export type Assignment = readonly [name: string, text: string];

/** The options of every command that loads a pipeline. */
export interface PipelineFlags {
  readonly arg?: readonly Assignment[];
  /** Whether `arg` is also for another pipeline, so that this one may not know them all. */
  readonly sharesArgs?: boolean;
  readonly config?: readonly string[];
  readonly set?: readonly Assignment[];
  readonly profile?: Profile;
  readonly json?: boolean;
}

/** What `hsdk graph` can write. */
export type DiagramFormat = 'mermaid' | 'dot' | 'svg';

/** The options of `hsdk graph`. */
export interface GraphFlags extends PipelineFlags {
  readonly format?: DiagramFormat;
  readonly out?: string;
  readonly overwrite?: boolean;
}

/** The options of `hsdk run`. */
export interface RunFlags extends PipelineFlags {
  readonly duration?: Duration;
  readonly simulated?: boolean;
  readonly strict?: boolean;
  readonly record?: string;
  readonly recordPort?: readonly string[];
  readonly keepLast?: Duration;
  readonly maxSize?: number;
  readonly overwrite?: boolean;
  readonly inspect?: boolean;
  readonly inspectPort?: number;
  readonly foxglove?: number;
  readonly foxgloveOrigin?: readonly string[];
  readonly metrics?: { readonly host?: string; readonly port: number };
  readonly patience?: Duration;
  readonly logFormat?: 'text' | 'json';
  readonly trace?: string;
  readonly timings?: boolean;
  readonly quiet?: boolean;
}

/** The options of `hsdk diff`, which say how samples are compared. */
export interface CompareFlags extends PipelineFlags {
  readonly tolerance?: Tolerance;
  readonly port?: readonly string[];
}

/** The options of `hsdk param get` and `set`. */
export interface ParamFlags {
  readonly run?: string;
  readonly json?: boolean;
}

/** The options of `hsdk replay`. */
export interface ReplayFlags
  extends CompareFlags,
    Pick<RunFlags, 'record' | 'recordPort' | 'overwrite'> {
  readonly all?: boolean;
  readonly only?: string;
  readonly fresh?: boolean;
  readonly sinks?: boolean;
  readonly quiet?: boolean;
}

/** The options of `hsdk bag cut`. */
export interface CutFlags {
  readonly from?: Duration;
  readonly to?: Duration;
  readonly topics?: readonly string[];
  readonly overwrite?: boolean;
  readonly onDamage?: 'fail' | 'warn';
  readonly json?: boolean;
}

/** The options of `hsdk topic echo` and `hz`. */
export interface ReadFlags {
  readonly count?: number;
  readonly blocking?: boolean;
  readonly definition?: string;
  readonly json?: boolean;
}

/** The options of `hsdk topic pub`. */
export interface PubFlags {
  readonly type: string;
  readonly count?: number;
  readonly rate?: number;
  readonly dropOldest?: boolean;
  readonly end: boolean;
}
