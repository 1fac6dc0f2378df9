import type { Token } from '@hsdk/diagnostics';
import type { ParsedFrame } from '../frames/parser.ts';

/** How many producers' places are remembered. */
const MAX_PRODUCERS = 64;

/** Follows the sequence numbers of a topic's producers, and counts each gap and repeat. */
export class Continuity {
  private readonly expected = new Map<string, number>();
  private hasEnded = false;

  constructor(
    private readonly counts: { missed: number; repeated: number },
    private readonly blocking: boolean,
    private readonly warn: (token: Token, predicate: string) => void,
  ) {}

  knows(producer: string): boolean {
    return this.expected.has(producer);
  }

  /** Hears that the latest stream has ended, so that the next producer replaces none. */
  noteEnd(): void {
    this.hasEnded = true;
  }

  /** Gives how many of a frame's first samples have come before. */
  follow({ origin: { producer }, sequence, left }: ParsedFrame): number {
    const expected = this.expected.get(producer) ?? this.meet(sequence);
    this.expected.set(producer, Math.max(expected, sequence + left));
    if (sequence > expected) {
      this.counts.missed += sequence - expected;
      this.warn(
        'TOPIC_SAMPLES_MISSED',
        `has missed samples ${expected} to ${sequence - 1}; its stats count any more`,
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

  /** Gives the sequence to expect of a producer that has just been heard from. */
  private meet(sequence: number): number {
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
      // This end was here before it, and so was due all of its samples.
      return 0;
    }
    if (sequence > 0 && this.blocking)
      this.warn('TOPIC_JOINED_LATE', `begins at sample ${sequence}`);
    return sequence;
  }
}
