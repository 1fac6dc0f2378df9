import type { PortTally } from '../compare/tally.ts';
import { fromFingerprint } from '../compare/values.ts';
import { Form } from '../format/fingerprint.ts';
import type { Emission, RecordedPort } from './emissions.ts';

/** How far one file's port has been read. */
class Side {
  /** The samples that have no partner yet, by capture time. */
  readonly waiting: Map<number, Emission[]> = new Map();
  read = 0;
  latest: number = Number.NEGATIVE_INFINITY;

  constructor(readonly port: RecordedPort) {}

  mayStillHave(time: number): boolean {
    return this.read < this.port.count && (!this.port.isOrdered || time >= this.latest);
  }
}

/** Pairs the samples of one port in two files by capture time, and those of one time in order. */
export class Matcher {
  private readonly sides: readonly [Side, Side];

  constructor(
    readonly tally: PortTally,
    expected: RecordedPort,
    actual: RecordedPort,
  ) {
    this.sides = [new Side(expected), new Side(actual)];
  }

  /** Takes a sample of the expected file (0) or the other (1). */
  add(side: number, emission: Emission): void {
    const [own, other] = [this.sides[side], this.sides[1 - side]];
    const { captureTime } = emission;
    own.read++;
    own.latest = captureTime;
    const partners = other.waiting.get(captureTime);
    if (partners === undefined) {
      if (!own.waiting.get(captureTime)?.push(emission)) own.waiting.set(captureTime, [emission]);
      return;
    }
    const partner = partners.shift() as Emission;
    if (partners.length === 0) other.waiting.delete(captureTime);
    if (side === 0) this.compare(emission, partner);
    else this.compare(partner, emission);
  }

  /** Counts the samples of a side whose partner can no longer come, and gives how many times still wait. */
  settle(side: number): number {
    const { waiting } = this.sides[side];
    const [expected, actual] = side === 0 ? ['a sample', 'no sample'] : ['no sample', 'a sample'];
    for (const [time, emissions] of waiting) {
      if (this.sides[1 - side].mayStillHave(time)) break;
      for (const emission of emissions) this.tally.addOther(emission, 'presence', expected, actual);
      waiting.delete(time);
    }
    return waiting.size;
  }

  private compare(expected: Emission, actual: Emission): void {
    const { tally, sides } = this;
    if (expected.value && actual.value) {
      tally.addPair(expected, expected.value(), actual.value());
      return;
    }
    const a = sides[0].port.fingerprintOf(expected);
    const b = sides[1].port.fingerprintOf(actual);
    if (a.form === Form.Unknown || b.form === Form.Unknown) {
      tally.uncompared++;
    } else if (a.form === b.form && Buffer.compare(a.bytes, b.bytes) === 0) {
      tally.compared++;
    } else {
      const type = sides[0].port.type ?? sides[1].port.type;
      const [before, after] = [a, b].map(({ form, bytes }) => fromFingerprint(type, form, bytes));
      tally.addPair(expected, before, after);
    }
  }
}
