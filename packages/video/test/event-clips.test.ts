import { expect, test, vi } from 'vitest';
import { Clips } from '../src/record/clips.ts';

/** Keeps the times of the packets that would be written. */
vi.mock('../src/record/segment-writer.ts', () => ({
  SegmentWriter: class {
    times = [];
    constructor(files, onFile) {
      Object.assign(this, { files, onFile });
    }
    write({ time }) {
      if (this.times.push(time) > 1) return;
      this.files.set(this, this.times);
      this.onFile(this);
    }
    close() {}
  },
}));

const settings = { before: 20, after: 10, maxDelay: 40 };
const KEY = 8;

/** Plays 400 frames, and each event once the frame `arrives` has come. */
function play(events) {
  const files = Object.assign(new Map(), { remove: (it) => files.delete(it) });
  const log = { info() {}, warn: vi.fn() };
  const clips = new Clips(settings, files, log);
  for (let time = 0; time < 400; time++) {
    clips.addPacket({ time, isKey: time % KEY === 0 });
    for (const event of events) if (event.arrives === time) clips.addEvent(event.time);
  }
  clips.close();
  return { files: [...files.values()].sort((a, b) => a[0] - b[0]), warn: log.warn };
}

const frames = (from, to) => Array.from({ length: to - from + 1 }, (_, i) => from + i);

test('clips are the merged spans of their events, however early or late those come', () => {
  let seed = 1;
  const random = (below) => {
    seed = (seed * 48271) % 2147483647;
    return seed % below;
  };
  for (let round = 0; round < 300; round++) {
    const times = Array.from({ length: 1 + random(12) }, () => 40 + random(300));
    const { files, warn } = play(times.map((time) => ({ time, arrives: time + 40 - random(80) })));
    const spans = [];
    for (const time of times.sort((a, b) => a - b)) {
      if (spans.at(-1)?.to >= time - 20) spans.at(-1).to = time + 10;
      else spans.push({ from: time - 20, to: time + 10 });
    }
    expect(files).toEqual(spans.map(({ from, to }) => frames(from - (from % KEY), to)));
    expect(warn).not.toHaveBeenCalled();
  }
});

test('an event later than maxDelay gets what is still held, and a warning', () => {
  const { files, warn } = play([{ time: 100, arrives: 160 }]);
  expect(files).toEqual([frames(96, 110)]);
  expect(warn).toHaveBeenCalledExactlyOnceWith(expect.stringMatching(/raise clips.maxDelay/));
});
