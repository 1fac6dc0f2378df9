import { describe, expect, test } from 'vitest';
import { CONTROL_BYTES, RingReader, RingWriter, resetRing } from '../../dist/threads/rings/ring.js';
import { ASLEEP, WakeSignal } from '../../dist/threads/rings/wake-signal.js';
import { explore } from './interleavings.ts';

/** The counters wrap after the first record. */
const FIRST = 2 ** 31 - 1;
const SLOTS = 2;

/** The memory of a ring of depth 1, whose records are two words that are written one by one. */
function createRing() {
  const [control, records, toReader, toWriter] = [CONTROL_BYTES / 4, 2 * SLOTS, 1, 1].map(
    (words) => new Int32Array(words),
  );
  resetRing(control, 1, FIRST);
  const wordsOf = (record: number) => [0, 1].map((word) => 2 * (record & (SLOTS - 1)) + word);
  return {
    arrays: [control, records, toReader, toWriter],
    readerSignal: new WakeSignal(toReader),
    writerSignal: new WakeSignal(toWriter),
    writer: () => new RingWriter(control, new WakeSignal(toReader)),
    reader: () => new RingReader(control, new WakeSignal(toWriter)),
    write: (record: number, value: number) =>
      wordsOf(record).map((at) => Atomics.store(records, at, value)),
    read: (record: number) =>
      wordsOf(record)
        .map((at) => Atomics.load(records, at))
        .join(''),
  };
}

/** What a thread with nothing to run does. A careless one does not look again after arming. */
function rest(bell: WakeSignal, hasUpdates: () => boolean, careless = false) {
  bell.arm();
  if (careless || !hasUpdates()) Atomics.wait(bell.cell, 0, ASLEEP);
}

function blocking(count: number, careless?: 'writer' | 'reader') {
  const ring = createRing();
  const produce = () => {
    const writer = ring.writer();
    for (let value = 1; value <= count; value++) {
      while (writer.refresh() < 1) {
        writer.setHeld(true);
        rest(ring.writerSignal, () => writer.refresh() > 0, careless === 'writer');
      }
      ring.write(writer.written, value);
      writer.publish();
    }
    writer.close();
  };
  const consume = () => {
    const reader = ring.reader();
    const got = [];
    for (;;) {
      const unread = reader.unread();
      if (unread > 1) throw new Error('the depth was overrun');
      if (unread === 1) {
        got.push(ring.read(reader.read));
        reader.advance();
        reader.grant(reader.read + 1);
      } else if (reader.isDrained()) {
        return got;
      } else {
        rest(
          ring.readerSignal,
          () => reader.unread() > 0 || reader.isDrained(),
          careless === 'reader',
        );
      }
    }
  };
  return explore(ring.arrays, [produce, consume]);
}

/** Sleeping is the same as on a blocking ring, so this reader stays awake, and tries twice. */
function dropping(count: number) {
  const ring = createRing();
  ring.readerSignal.notify();
  const produce = () => {
    const writer = ring.writer();
    const dropped: string[] = [];
    for (let value = 1; value <= count; value++) {
      ring.write(writer.written, value);
      writer.publish();
      writer.trim(1, (record: number) => dropped.push(ring.read(record)));
    }
    return dropped;
  };
  const consume = () => {
    const reader = ring.reader();
    const got = [];
    let [copy, lost] = ['', 0];
    for (let tries = 0; tries < 2; tries++) {
      const gap = reader.claim((record: number) => (copy = ring.read(record)));
      if (gap >= 0) got.push(copy);
      lost += Math.max(gap, 0);
    }
    return { got, lost };
  };
  return explore(ring.arrays, [produce, consume]);
}

describe('under every interleaving, with counters that wrap', () => {
  test('a blocking ring delivers all in order, within its depth, and no wake-up is lost', () => {
    expect(blocking(2)).toEqual([[undefined, ['11', '22']]]);
  });

  test('each record of a dropping ring goes whole to the reader or back to the writer', () => {
    const ends = dropping(3) as [string[], { got: string[]; lost: number }][];
    for (const [dropped, { got, lost }] of ends) {
      // The last record is never dropped, and may be left in the ring.
      expect([...dropped, ...got.filter((it) => it !== '33')].sort()).toEqual(['11', '22']);
      expect(got).toEqual([...new Set(got)].sort());
      expect(lost).toBe(dropped.filter((it) => it < (got.at(-1) ?? '')).length);
    }
    const seen = ends.map(([, { got }]) => got.join(' '));
    expect(seen.sort()).toEqual(['', '11', '11 22', '11 33', '22', '22 33', '33']);
  });

  test.each(['writer', 'reader'] as const)('the model catches a careless %s', (who) => {
    expect(() => blocking(2, who)).toThrow('a wake-up was lost');
  });
});
