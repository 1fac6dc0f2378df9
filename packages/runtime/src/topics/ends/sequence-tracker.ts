import type { Token } from '@hsdk/diagnostics';
import type { ParsedFrame } from '../frames/parser.ts';

/** How many producers' sequence numbers are remembered. */
const MAX_PRODUCERS = 64;

/** Follows the sequence numbers of a topic's producers, and counts each gap and repeat. */
export class SequenceTracker {
  private readonly expected = new Map<string, number>();
  private hasEnded = false;

  constructor(
    private readonly counts: { missed: number; repeated: number; refused: number; breaks: number },
    private readonly blocking: boolean,
    private readonly warn: (token: Token, predicate: string) => void,
  ) {}

  knows(producer: string): boolean {
    return this.expected.has(producer);
  }

  /** Notes that the latest stream has ended, so the next producer causes no warning. */
  noteEnd(): void {
    this.hasEnded = true;
  }

  /** Notes only a frame's producer. To a member of a group, gaps and steps back are no fault. */
  trackShared({ header: { producer } }: ParsedFrame): void {
    if (!this.knows(producer)) this.addProducer(0);
    this.expected.set(producer, 0);
  }

  /** Returns how many of a frame's first samples are repeats. */
  track({ header: { producer }, sequence, left }: ParsedFrame): number {
    const expected = this.expected.get(producer) ?? this.addProducer(sequence);
    this.expected.set(producer, Math.max(expected, sequence + left));
    if (sequence > expected) {
      this.counts.missed += sequence - expected;
      this.warn(
        'TOPIC_SAMPLES_MISSED',
        `has missed samples ${expected} to ${sequence - 1}, and its stats count any more; ${this.explainGap()}`,
      );
    }
    const repeats = Math.max(0, Math.min(left, expected - sequence));
    if (repeats > 0) {
      this.counts.repeated += repeats;
      this.warn(
        'TOPIC_SAMPLES_REPEATED',
        `was sent sample ${sequence} again; its stats count any more`,
      );
    }
    return repeats;
  }

  /** The likeliest cause of a gap, and what would prevent it. */
  private explainGap(): string {
    const { refused, breaks } = this.counts;
    if (refused > 0) return 'a frame was refused, so see TOPIC_FRAME_REFUSED';
    if (!this.blocking) return 'this end drops samples, so make both ends blocking to get them all';
    if (breaks > 0) return 'the link broke, and they were no longer kept when it came back';
    return 'this end blocks already, so look at the other: a dropOldest export waits for nobody, and a broker may discard what is unread';
  }

  /** Returns the sequence number to expect from a new producer. */
  private addProducer(sequence: number): number {
    const { expected } = this;
    if (expected.size === MAX_PRODUCERS) expected.delete(expected.keys().next().value as string);
    if (expected.size > 0) {
      if (!this.hasEnded) {
        this.warn(
          'TOPIC_PRODUCER_REPLACED',
          'has a new producer, and the stream of the last had not ended',
        );
      }
      this.hasEnded = false;
      // This subscriber was here before the producer, so it should get all of its samples.
      return 0;
    }
    if (sequence > 0 && this.blocking)
      this.warn('TOPIC_JOINED_LATE', `begins at sample ${sequence}`);
    return sequence;
  }
}
