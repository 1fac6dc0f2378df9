import type { ErrorCode, Token } from '@hsdk/diagnostics';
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

/** What a thread of the run tells the writer. A block stays open until the next message. */
export type ToWriter =
  | { readonly kind: 'open'; readonly manifest: Manifest; readonly topics: readonly TopicSpec[] }
  | { readonly kind: 'block'; readonly block: SharedArrayBuffer }
  | { readonly kind: 'close' };

/** What the writer answers. It frees blocks in the order that it got them. */
export type FromWriter =
  | { readonly kind: 'opened' | 'freed' }
  | {
      readonly kind: 'failed';
      readonly code: ErrorCode;
      readonly token: Token;
      readonly message: string;
    };
