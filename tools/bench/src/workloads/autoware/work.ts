import { nowUs } from '../threads/harness.ts';
import type { Measures } from './measures.ts';
import { nodes } from './nodes.ts';

/** A message is 4 kB of doubles. */
export const MESSAGE_LENGTH = 512;
/** Where it has its number in its topic, the time of the front lidar's sample, and the work's result. */
const fields = { sequence: 0, lidarUs: 1, primes: 2 } as const;
const PRIME_LIMIT = 4096;

/** The reference system's load: trial division by every smaller number. */
function countPrimes(): number {
  let primes = 0;
  for (let candidate = 2; candidate <= PRIME_LIMIT; candidate++) {
    let divisor = 2;
    while (candidate % divisor !== 0) divisor++;
    if (divisor === candidate) primes++;
  }
  return primes;
}

/** What one node does, whatever carries its messages. */
export class Work {
  private readonly kind: string;
  private readonly isFresh: boolean[];
  private sent = 0;
  private expected = 0;
  private lidarUs = 0;

  constructor(
    private readonly name: string,
    private readonly measures: Measures,
  ) {
    this.kind = nodes[name].kind;
    this.isFresh = nodes[name].inputs.map(() => false);
  }

  /** Whether it has something new on each input, and so a message to make. */
  get isDue(): boolean {
    return this.kind !== 'command' && !this.isFresh.includes(false);
  }

  take(input: number, message: Float64Array): void {
    this.isFresh[input] = true;
    this.lidarUs = Math.max(this.lidarUs, message[fields.lidarUs]);
    if (this.kind !== 'transform') return;
    this.measures.noteDropped(this.name, message[fields.sequence] - this.expected);
    this.expected = message[fields.sequence] + 1;
  }

  make(message: Float64Array): void {
    const { name, measures } = this;
    if (name === 'FrontLidarDriver') this.lidarUs = nowUs();
    if (name === 'BehaviorPlanner') measures.notePlan(this.sent);
    message[fields.primes] = this.kind === 'sensor' ? 0 : countPrimes();
    message[fields.lidarUs] = this.lidarUs;
    if (name === 'ObjectCollisionEstimator')
      measures.noteEstimate(this.sent, this.lidarUs, message[fields.primes]);
    message[fields.sequence] = this.sent++;
    this.isFresh.fill(false);
  }
}
