import type { CompileOptions } from '@hsdk/compile';
import type { Diagnostic, ErrorCode, LogLevel, Token, TokenInfo } from '@hsdk/diagnostics';
import type { ClockSource } from '@hsdk/graph';
import type { GraphOrigin } from '@hsdk/graph/backend';
import type { EndRequest } from '../../kernel/host.ts';
import type { Receipt } from '../../lifecycle/supervisor.ts';
import type { SharedMemory } from '../../threads/shared-memory.ts';
import type { RunOptions } from '../partition/options.ts';
import type { PendingCallback } from '../partition/partition.ts';
import type { Counts } from '../partition/stats.ts';

/** What a worker is started with. */
export interface WorkerConfig {
  readonly partition: number;
  readonly origin: GraphOrigin;
  readonly compileOptions: CompileOptions;
  readonly digest: string;
  /** By id, as plain copies. */
  readonly clocks: readonly ClockSource[];
  /** Without those that only the caller's thread uses, such as `signal`. */
  readonly options: RunOptions;
  readonly shared: SharedMemory;
}

/** A request from the caller's thread to a worker, to call one of the `WorkerMethods`. */
export interface Call {
  readonly id: number;
  readonly method: string;
  readonly args: readonly unknown[];
}

/** What a worker reports regularly, so that the caller's thread can answer without asking it. */
export interface WorkerStatus {
  readonly counts: Counts;
  /** The callbacks that have not returned: all of them, and those that a drain has ended. */
  readonly pending: readonly [all: PendingCallback[], sources: PendingCallback[]];
  /** Whether it has begun to drain, after which no source without an inbox is called again. */
  readonly draining?: boolean;
}

/** The result of a restart or a change of parameters, as plain data. */
export type ChangeReply =
  | Receipt
  | { readonly code: ErrorCode; readonly message: string; readonly token: Token | undefined };

/** A message from a worker to the caller's thread. */
export type WorkerMessage =
  | { readonly kind: 'reply'; readonly id: number; readonly value: unknown }
  | { readonly kind: 'status'; readonly status: WorkerStatus }
  | { readonly kind: 'tokens'; readonly entries: readonly TokenInfo[] }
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
