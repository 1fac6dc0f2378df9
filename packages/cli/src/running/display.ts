import type { Activity } from './activity.ts';

/** A way of showing a run while it lasts. */
export interface Display {
  readonly intervalMs: number;
  show(title: string, activities: readonly Activity[]): void;
  close(): void;
}
