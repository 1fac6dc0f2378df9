import type { PlannedSelector } from '../plan-graph.ts';

/** A selector, with all that the other passes need to know of it. */
export interface Selection {
  readonly planned: PlannedSelector;
  /** One sample of a history, several of a history, a batch that uses its samples up, or the next in turn. */
  readonly picks: 'scalar' | 'span' | 'drain' | 'next';
  /** Whether it needs samples from after the reference time, which only `onWindow` waits for. */
  readonly looksAhead?: boolean;
  /** The longest age that it accepts. */
  readonly ageNs?: number;
  /** How many samples it needs beyond those within its horizon. */
  readonly margin?: number;
}
