import { type DiagnosticInit, describeThrown, type Token } from '@hsdk/diagnostics';
import type { LinkEvents } from '../transport.ts';
import type { TopicStats } from './stats.ts';

/** Takes the diagnostics of one end. An error means that the end is of no more use. */
export type Report = (token: Token, init: DiagnosticInit) => void;

type Counts = { -readonly [K in keyof TopicStats]: TopicStats[K] };

const PATIENCE_MS = 5000;

/** What a sender and a receiver have in common: their counts, and the state of their link. */
export abstract class TopicEnd implements LinkEvents {
  readonly counts: Counts;
  hasFailed = false;
  /** Whether the link no longer matters. */
  protected over = false;
  private readonly reported = new Set<Token>();
  private patience: ReturnType<typeof setTimeout> | undefined;
  private awaited = '';

  constructor(
    protected readonly uri: string,
    private readonly report: Report,
  ) {
    this.counts = {
      uri,
      linked: false,
      samples: 0,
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
    this.stopWaiting();
  }

  unlinked(awaited: string, broken: boolean): void {
    this.counts.linked = false;
    this.awaited = awaited;
    if (this.over) return;
    if (broken) {
      this.counts.breaks++;
      this.warn('TOPIC_LINK_LOST', `has lost its link, and waits for ${awaited}`);
    }
    this.patience ??= setTimeout(
      () => this.warn('TOPIC_PEER_ABSENT', `is waiting for ${this.awaited}`),
      PATIENCE_MS,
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
    this.retire();
    this.report(token, init);
  }

  /** Reports the first of its kind; the counts go on. */
  protected warn(token: Token, predicate: string): void {
    if (this.reported.has(token)) return;
    this.reported.add(token);
    this.report(token, { detail: { message: `${this.uri} ${predicate}.` } });
  }

  protected retire(): void {
    this.over = true;
    this.stopWaiting();
  }

  private stopWaiting(): void {
    clearTimeout(this.patience);
    this.patience = undefined;
  }
}
