import { type DiagnosticInit, describeThrown, type Token } from '@hsdk/diagnostics';
import type { LinkEvents } from '../transport.ts';

/** What one end of a topic has done. */
export interface TopicStats {
  /** The topic's address. */
  readonly uri: string;
  /** Whether frames can flow at this moment. */
  readonly linked: boolean;
  /** The samples sent, or handed on. */
  readonly samples: number;
  /** Those of them that crossed in shared memory, with no copy: for an export, to any subscriber. */
  readonly shared: number;
  /** Skipped sequence numbers: samples that never came. */
  readonly missed: number;
  /** Samples that came, and that a `dropOldest` import gave up for newer ones. */
  readonly overflow: number;
  /** Samples that came twice. The second copy was discarded. */
  readonly repeated: number;
  /** Samples handed on that an earlier run of this subscriber may have had too. */
  readonly redelivered: number;
  /** Frames and samples that were malformed or too large. */
  readonly refused: number;
  /** How often the link broke. */
  readonly breaks: number;
}

/** Takes the diagnostics of one end. An error means that the end is of no more use. */
export type Report = (token: Token, init: DiagnosticInit) => void;

type Counts = { -readonly [K in keyof TopicStats]: TopicStats[K] };

const ABSENCE_WARNING_MS = 5000;

/** What a sender and a receiver have in common: their counts, and the state of their link. */
export abstract class TopicEnd implements LinkEvents {
  readonly counts: Counts;
  hasFailed = false;
  /** Whether the link no longer matters. */
  protected isOver = false;
  private readonly reported = new Set<Token>();
  private absenceTimer: ReturnType<typeof setTimeout> | undefined;
  private awaited = '';

  constructor(
    protected readonly uri: string,
    private readonly report: Report,
  ) {
    this.counts = {
      uri,
      linked: false,
      samples: 0,
      shared: 0,
      missed: 0,
      overflow: 0,
      repeated: 0,
      redelivered: 0,
      refused: 0,
      breaks: 0,
    };
  }

  linked(): void {
    this.counts.linked = true;
    this.clearAbsenceTimer();
  }

  unlinked(awaited: string, broken: boolean): void {
    this.counts.linked = false;
    this.awaited = awaited;
    if (this.isOver) return;
    if (broken) {
      this.counts.breaks++;
      this.warn('TOPIC_LINK_LOST', `has lost its link, and waits for ${awaited}`);
    }
    this.absenceTimer ??= setTimeout(
      () => this.warn('TOPIC_PEER_ABSENT', `is waiting for ${this.awaited}`),
      ABSENCE_WARNING_MS,
    );
  }

  failed(error: unknown): void {
    const detail = { ...describeThrown(error), message: `${this.uri} cannot be carried.` };
    this.fail('TOPIC_TRANSPORT_FAILED', { detail });
  }

  abandoned(awaited: string): void {
    this.warn('TOPIC_LINK_ABANDONED', `has stopped without an answer from ${awaited}`);
  }

  refused(what: string, reason: string): undefined {
    this.counts.refused++;
    this.warn('TOPIC_FRAME_REFUSED', `has refused ${what}: ${reason}`);
  }

  protected fail(token: Token, init: DiagnosticInit): void {
    if (this.hasFailed) return;
    this.hasFailed = true;
    this.stopWatchingLink();
    this.report(token, init);
  }

  /** Reports only the first warning of each kind. The counts still include the later ones. */
  protected warn(token: Token, predicate: string): void {
    if (this.reported.has(token)) return;
    this.reported.add(token);
    this.report(token, { detail: { message: `${this.uri} ${predicate}.` } });
  }

  protected stopWatchingLink(): void {
    this.isOver = true;
    this.clearAbsenceTimer();
  }

  private clearAbsenceTimer(): void {
    clearTimeout(this.absenceTimer);
    this.absenceTimer = undefined;
  }
}
