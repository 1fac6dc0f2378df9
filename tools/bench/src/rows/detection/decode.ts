import { type Outcome, Output, t } from '@hsdk/graph';
import { callback } from '@hsdk/operators';
import { type Box, DecodeYolo, Detections, iou } from '@hsdk/video';
import { nsEach } from '../../harness/meters.ts';
import type { Row } from '../../harness/row.ts';
import { faster } from '../../harness/targets.ts';
import { checksumOf } from '../../workloads/checksum.ts';
import { boxOf } from '../../workloads/crowd.ts';
import { CountedSource } from '../../workloads/integers.ts';
import { pipeline } from '../../workloads/pipeline.ts';

const [SIDE, BOXES, CLASSES, PEOPLE] = [640, 8400, 80, 200];

/** A YOLOv8 output in which each person has ten candidates. */
const output = Float32Array.from({ length: (4 + CLASSES) * BOXES }, (_, at) => Math.sin(at) / 1e3);
for (let i = 0; i < 10 * PEOPLE; i++) {
  const { left, top } = boxOf(i % PEOPLE);
  const column = [left * SIDE + 13, top * SIDE + 13, 20, 20, 0.6 + Math.sin(i) / 4];
  for (const [row, value] of column.entries()) output[row * BOXES + 4 * i] = value;
}

class Model extends CountedSource {
  readonly out = new Output(t.tensor({ dtype: 'f32', shape: [1, 4 + CLASSES, BOXES] }));

  compute(): Outcome {
    const loan = this.out.allocateTensor().unwrap();
    // The pool's slots keep what they held.
    if (loan.data[0] !== output[0]) loan.data.set(output);
    return this.out.emit(loan);
  }
}

/** Finds each box's best class a row at a time, sorts, and keeps what overlaps nothing better. */
function decode(data: Float32Array): number {
  const [scores, classes] = [new Float32Array(BOXES), new Uint8Array(BOXES)];
  for (let classId = 0, at = 4 * BOXES; classId < CLASSES; classId++) {
    for (let i = 0; i < BOXES; i++, at++) {
      if (data[at] <= 0.25 || data[at] <= scores[i]) continue;
      scores[i] = data[at];
      classes[i] = classId;
    }
  }
  const candidates: { box: Box; score: number; classId: number }[] = [];
  for (let i = 0; i < BOXES; i++) {
    if (scores[i] === 0) continue;
    const [width, height] = [data[2 * BOXES + i], data[3 * BOXES + i]];
    const [left, top] = [data[i] - width / 2, data[BOXES + i] - height / 2];
    const box = { left, top, right: left + width, bottom: top + height };
    candidates.push({ box, score: scores[i], classId: classes[i] });
  }
  const kept: typeof candidates = [];
  for (const next of candidates.sort((a, b) => b.score - a.score)) {
    if (kept.every((it) => it.classId !== next.classId || iou(it.box, next.box) <= 0.45))
      kept.push(next);
  }
  return kept.length;
}

export default {
  work: 'a YOLOv8 output of 8,400 boxes and 80 classes, decoded to the 200 people in it',
  unit: 'µs a frame',
  size: { full: 400, quick: 100 },
  contenders: {
    hsdk: (size) =>
      nsEach(
        size * 1e3,
        pipeline((graph, sum) => {
          const input = { from: { width: SIDE, height: SIDE } };
          const decoder = graph.op(DecodeYolo, 'decode', { layout: 'v8', input });
          const Sink = callback(Detections, (people) => sum.add(people.length, 0));
          graph.addFlow(graph.op(Model, 'model', size).out, decoder.in);
          graph.addFlow(decoder.out, graph.op(Sink, 'sink').in);
        }),
      ),
    'plain script': (size) =>
      nsEach(size * 1e3, () => checksumOf(size, (sum) => sum.add(decode(output), 0))),
  },
  targets: [faster('plain script', 1)],
} satisfies Row;
