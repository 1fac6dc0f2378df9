import type { CompileOptions } from '@hsdk/compile';
import type { Diagnostic, ErrorCode, LogLevel, Token } from '@hsdk/diagnostics';
import type { ClockSource } from '@hsdk/graph';
import type { GraphOrigin } from '@hsdk/graph/backend';
import type { EndRequest } from '../../kernel/host.ts';
import type { Receipt } from '../../lifecycle/supervisor.ts';
import type { SharedMemory } from '../../threads/shared-memory.ts';
import type { RunOptions } from '../partition/options.ts';
import type { Unreturned } from '../partition/partition.ts';
import type { Counts } from '../partition/stats.ts';

/** The options of a run that every thread needs. A new option is sent unless it is left out here. */
export type SharedOptions = Omit<
  RunOptions,
  'signal' | 'signalPolicy' | 'clocks' | 'workerExecArgv'
>;

/** All that a worker starts from. */
export interface Briefing {
  readonly partition: number;
  readonly origin: GraphOrigin;
  readonly compileOptions: CompileOptions;
  readonly digest: string;
  /** By id, as plain copies. */
  readonly clocks: readonly ClockSource[];
  readonly options: SharedOptions;
  readonly shared: SharedMemory;
}

/** What the caller's thread asks of a worker: a method of `WorkerPartition`. */
export interface Call {
  readonly id: number;
  readonly method: string;
  readonly args: readonly unknown[];
}

/** What the caller's thread must be able to say of a worker without waiting for it. */
export interface Status {
  readonly stats: Counts;
  /** The callbacks that have not returned: all of them, and those that a drain has ended. */
  readonly unreturned: readonly [all: Unreturned[], sources: Unreturned[]];
  /** Whether it has heard of a drain, after which no `compute()` that a drain limits can begin. */
  readonly draining?: boolean;
}

/** The result of a restart or a change of parameters, as plain data. */
export type Outcome =
  | Receipt
  | { readonly code: ErrorCode; readonly message: string; readonly token: Token | undefined };

/** What a worker tells the caller's thread. */
export type Notice =
  | { readonly kind: 'reply'; readonly id: number; readonly value: unknown }
  | { readonly kind: 'status'; readonly status: Status }
  | { readonly kind: 'diagnostic'; readonly diagnostic: Diagnostic }
  | {
      readonly kind: 'log';
      readonly level: LogLevel;
      readonly fields: object;
      readonly text?: string;
    }
  | { readonly kind: 'end'; readonly request: EndRequest }
  | { readonly kind: 'mismatch'; readonly json: string }
  | { readonly kind: 'observed'; readonly index: number; readonly data: unknown }
  | { readonly kind: 'checkCycles' }
  | { readonly kind: 'finished' };
