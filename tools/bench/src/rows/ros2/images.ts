import { readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { compile } from '@hsdk/compile';
import {
  Contract,
  Graph,
  hz,
  Operator,
  type Outcome,
  Output,
  onClock,
  RealtimeClock,
} from '@hsdk/graph';
import { callback } from '@hsdk/operators';
import { rosImage, rosPublisher, rosSubscriber } from '@hsdk/ros2';
import { Peer } from '@hsdk/ros2-checks';
import { run, runAsync } from '@hsdk/runtime';
import type { Row, Trial } from '../../harness/row.ts';
import { atMost } from '../../harness/targets.ts';
import { overDds } from '../../workloads/ros2/peers.ts';

const Frame = rosImage({ encoding: 'rgb8', width: 1920, height: 1080 });

function trial(count: number, received: number, sendingNs: number): Trial {
  const rmemMax = Number(readFileSync('/proc/sys/net/core/rmem_max', 'utf8'));
  const metrics = { 'sent Hz': ((count - 1) * 1e9) / sendingNs, 'rmem_max MiB': rmemMax / 2 ** 20 };
  return { figure: count - received, result: true, metrics };
}

class Camera extends Operator {
  readonly out = new Output(Frame);

  constructor(
    private readonly count: number,
    private readonly onFrame: () => void,
  ) {
    super();
  }

  override contract(): Contract {
    return new Contract().trigger(onClock({ rate: hz(30) })).completeAfter(this.count);
  }

  compute(): Outcome {
    this.onFrame();
    return this.out.emit(this.out.allocateTensor().unwrap());
  }
}

const fromC = overDds(async (count, topic) => {
  let received = 0;
  const graph = new Graph('bench', { defaultClock: new RealtimeClock() });
  const counter = callback(Frame, () => void received++);
  graph.addFlow(
    graph.op(rosSubscriber(Frame), 'camera', { topic }).out,
    graph.op(counter, 'count').in,
  );
  const session = runAsync(compile(graph));
  const { lines, ended } = new Peer('cyclone', 'film', topic, { count, size: 1080 });
  await ended;
  await sleep(100);
  session.requestStop();
  await session.wait();
  return trial(count, received, Number(lines[0]));
});

const toC = overDds(async (count, topic) => {
  const timesMs: number[] = [];
  const { lines, ended } = new Peer('cyclone', 'watch', topic, { count });
  const graph = new Graph('bench', { defaultClock: new RealtimeClock() });
  const camera = graph.op(Camera, 'camera', count, () => void timesMs.push(performance.now()));
  graph.addFlow(
    camera.out,
    graph.op(rosPublisher(Frame), 'out', { topic, waitForSubscribers: 1 }).in,
  );
  await run(compile(graph));
  await ended;
  return trial(count, lines.length, (timesMs[count - 1] - timesMs[0]) * 1e6);
});

export default {
  work: "1080p rgb8 images at 30 Hz over loopback, as tensors, with hsdk's default QoS",
  unit: 'frames lost',
  size: { full: 75, quick: 45 },
  repeats: { full: 1, quick: 1 },
  contenders: { 'C to hsdk': fromC, 'hsdk to C': toC },
  expected: () => true,
  targets: ['C to hsdk', 'hsdk to C'].flatMap((name) => [
    atMost(name, 0),
    { label: `${name}, sent Hz`, value: (figures) => figures(name, 'sent Hz'), atLeast: 29.5 },
  ]),
} satisfies Row;
