import { callback, fromIterable } from '@hsdk/operators';
import { type Box, Detection, Detections, iou, TrackDetections } from '@hsdk/video';
import { nsEach } from '../../harness/meters.ts';
import type { Row } from '../../harness/row.ts';
import { faster } from '../../harness/targets.ts';
import { checksumOf } from '../../workloads/checksum.ts';
import { boxOf } from '../../workloads/crowd.ts';
import { pipeline } from '../../workloads/pipeline.ts';

const crowd = Array.from({ length: Detections.max }, (_, person) => ({
  ...Detection.create(),
  box: boxOf(person),
}));

/** The same people, each time in another order. */
const framesOf = (count: number): Detections[] =>
  Array.from({ length: count }, (_, frame) =>
    crowd.map((_, i) => crowd[(i + frame) % crowd.length]),
  );

/** Lists the pairs that overlap enough, and takes the best first. Gives each frame's ids. */
function tracker(): (frame: Detections) => number[] {
  const tracks: { box: Box; classId: number; id: number }[] = [];
  return (frame) => {
    const pairs = [];
    for (const track of tracks) {
      for (let at = 0; at < frame.length; at++) {
        const shared = track.classId === frame[at].classId ? iou(track.box, frame[at].box) : 0;
        if (shared > 0.3) pairs.push({ track, at, shared });
      }
    }
    const ids = frame.map(() => 0);
    const taken = new Set<unknown>();
    for (const { track, at } of pairs.sort((a, b) => b.shared - a.shared)) {
      if (ids[at] !== 0 || taken.has(track)) continue;
      taken.add(track);
      track.box = frame[at].box;
      ids[at] = track.id;
    }
    return frame.map(
      ({ box, classId }, at) => ids[at] || tracks.push({ box, classId, id: tracks.length + 1 }),
    );
  };
}

export default {
  work: 'tracking 300 people by their overlap',
  unit: 'µs a frame',
  size: { full: 1000, quick: 300 },
  contenders: {
    hsdk: (size) =>
      nsEach(
        size * 1e3,
        pipeline((graph, sum) => {
          const track = graph.op(TrackDetections, 'track');
          const Sink = callback(Detections, (people) => sum.add(people[0].trackId, 0));
          graph.addFlow(graph.op(fromIterable(Detections, framesOf(size)), 'source').out, track.in);
          graph.addFlow(track.out, graph.op(Sink, 'sink').in);
        }),
      ),
    'plain script': (size) => {
      const [frames, track] = [framesOf(size), tracker()];
      return nsEach(size * 1e3, () =>
        checksumOf(size, (sum, at) => sum.add(track(frames[at])[0], 0)),
      );
    },
  },
  targets: [faster('plain script', 2)],
} satisfies Row;
