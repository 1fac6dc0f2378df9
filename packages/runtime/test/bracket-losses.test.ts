import { bracketedWindow, ms, onWindow } from '@hsdk/graph';
import { expect, test } from 'vitest';
import { Rig, when } from './fixtures/rig.ts';

test('a bracket whose lookahead was given up says that the history was too short', async () => {
  const rig = new Rig();
  // 100 and 200 are retired after the first anchor, and the second steps back before them.
  const side = rig.timed('side', [100, 200, 300, [10, 600]]).out;
  const anchors = rig.timed('anchor', [250, [50, 700]]).out;
  const sources = { a: anchors, batch: [side, { queueDepth: 3 }] };
  const rows = rig.join('j', sources, ({ a, batch }) =>
    when(onWindow({ anchor: a, maxWait: ms(10) })).input(
      batch,
      bracketedWindow({ lookbehind: 0, lookahead: 2 }),
    ),
  );
  await rig.run();
  expect(rows[1]).toEqual({ a: 50, batch: 'HistoryTooShort' });
});
