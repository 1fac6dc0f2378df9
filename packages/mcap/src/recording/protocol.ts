import type { ErrorCode, Token } from '@hsdk/diagnostics';
import type { RunEnd } from '@hsdk/runtime';
import type { Layout } from '../format/layout.ts';
import type { Manifest } from '../format/manifest.ts';

/** A block begins with the offset at which its whole entries end, as an atomic i32. */
export const BLOCK_START = 4;

/** What the writer's thread is started with. */
export interface Destination {
  readonly path: string;
  readonly overwrite: boolean;
}

/** An output whose samples are recorded. */
export interface TopicSpec {
  readonly output: number;
  readonly layout: Layout;
}

/** A queue's first message. */
export interface OpenMessage {
  readonly kind: 'open';
  readonly manifest: Manifest;
  readonly topics: readonly TopicSpec[];
  /** The files that the run reads. */
  readonly inputs: readonly string[];
  /** Set once the run is stopping. It is shared, since a writer that waits hears no message. */
  readonly stopping: Int32Array;
}

/** What a thread of the run tells the writer. A block stays open until the next message. */
export type ToWriter =
  | OpenMessage
  | { readonly kind: 'block'; readonly block: SharedArrayBuffer; readonly followsLoss: boolean }
  | { readonly kind: 'close'; readonly end: RunEnd };

/** What the writer answers. It frees blocks in the order that it got them. */
export type FromWriter =
  | { readonly kind: 'opened' | 'freed' | 'progress' }
  | { readonly kind: 'kept'; readonly notice: string }
  | {
      readonly kind: 'failed';
      readonly code: ErrorCode;
      readonly token: Token;
      readonly message: string;
    };
