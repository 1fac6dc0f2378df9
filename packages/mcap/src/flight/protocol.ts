import type { MessagePort } from 'node:worker_threads';

/** The `diagnostics_channel` on which a thread's operators ask for a save. */
export const SAVE_CHANNEL = 'hsdk:flight-recorder:save';

/** What a flight recorder's writer is started with. */
export interface FlightSettings {
  readonly folder: string;
  readonly keepLast: number;
  readonly maxBytes: number;
  /** Carries `SaveRequest`s to the writer, and `Report`s back. */
  readonly port: MessagePort;
}

/** The caller asks for a save. */
export interface SaveRequest {
  readonly id: number;
  readonly reason: string;
}

/** What the writer tells the caller's thread. */
export type Report =
  | { readonly kind: 'saved'; readonly path: string }
  | { readonly kind: 'answer'; readonly id: number; readonly path: string | undefined }
  | { readonly kind: 'lost'; readonly samples: number }
  | { readonly kind: 'failed' | 'shortened'; readonly message: string };
