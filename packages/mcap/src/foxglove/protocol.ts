// What the run's threads, the caller's thread and the server's thread tell each other.
import type { MessagePort } from 'node:worker_threads';
import type { Layout } from '../format/layout.ts';
import type { Parameter } from './parameters.ts';

/** Memory that all threads share. Each array is by output, and each element has one writer. */
export interface Shared {
  /** 1 while a viewer has subscribed. */
  readonly wanted: Uint8Array;
  /** Its clock's time 0, in nanoseconds since 1970. */
  readonly epochs: BigInt64Array;
  /** The samples that found their ring full, and those that could not be encoded. */
  readonly overflowed: Float64Array;
  readonly unencodable: Float64Array;
  /** The messages that went to a viewer, and those that it was too slow for. */
  readonly sent: Float64Array;
  readonly skipped: Float64Array;
}

/** What an observer is opened with. */
export interface ObserverOptions extends Shared {
  /** That of the plan that the memory was laid out for. */
  readonly digest: string;
}

/** What the server's thread is started with. */
export interface ServerOptions {
  readonly name: string;
  readonly port: number;
  readonly token: string;
  readonly origins: readonly string[];
  readonly parameters: readonly Parameter[];
  readonly shared: Shared;
}

/** An output that is served. */
export interface ChannelSpec {
  readonly output: number;
  readonly topic: string;
  readonly layout: Layout;
  /** Whether its texts are sent empty. */
  readonly hidesText: boolean;
}

/** What an observer tells the server. */
export type FromObserver =
  | { readonly kind: 'channels'; readonly channels: readonly ChannelSpec[] }
  | { readonly kind: 'ring'; readonly output: number; readonly memory: SharedArrayBuffer }
  | { readonly kind: 'example'; readonly output: number; readonly bytes: Uint8Array }
  | { readonly kind: 'parameter'; readonly parameter: Parameter };

/** New values, by `operator.param`. */
export type Changes = readonly (readonly [name: string, value: unknown])[];

/** What the caller's thread tells the server. It answers changes in the order that it got them. */
export type ToServer =
  | { readonly kind: 'observer'; readonly port: MessagePort }
  | { readonly kind: 'changed'; readonly problems: readonly string[] }
  | { readonly kind: 'close' };

/** What the server tells the caller's thread. */
export type FromServer =
  | { readonly kind: 'listening'; readonly port: number }
  | { readonly kind: 'change'; readonly changes: Changes }
  | { readonly kind: 'notice'; readonly text: string };
