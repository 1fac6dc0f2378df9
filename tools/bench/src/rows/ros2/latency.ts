import { fork } from 'node:child_process';
import { once } from 'node:events';
import { compile } from '@hsdk/compile';
import { type ExecutionContext, Graph, Input, Operator, Output, RealtimeClock } from '@hsdk/graph';
import { fromIterable } from '@hsdk/operators';
import { rosPublisher, rosSubscriber, rosType } from '@hsdk/ros2';
import { Peer } from '@hsdk/ros2-checks';
import { run } from '@hsdk/runtime';
import type { Row, Trial } from '../../harness/row.ts';
import { within } from '../../harness/targets.ts';
import { overDds } from '../../workloads/ros2/peers.ts';
import { latencyTrial, nowUs } from '../../workloads/threads/harness.ts';

const Scan = rosType('sensor_msgs/msg/LaserScan');
const scan = Scan.create({ header: { frame_id: 'laser' }, ranges: new Float32Array(8) });

class Player extends Operator {
  readonly first = new Input(Scan);
  readonly pong = new Input(Scan);
  readonly ping = new Output(Scan);
  private sentUs = 0;
  private count = 0;

  constructor(private readonly latencies: Float64Array) {
    super();
  }

  compute(ctx: ExecutionContext): void {
    if (this.pong.receiveData().ok) this.latencies[this.count++] = (nowUs() - this.sentUs) / 2;
    if (this.count === this.latencies.length) ctx.requestCompletion();
    else {
      this.sentUs = nowUs();
      this.ping.emit(scan).unwrap();
    }
  }
}

async function pingFromHsdk(count: number, topic: string): Promise<Trial> {
  const latencies = new Float64Array(count);
  const graph = new Graph('bench', { defaultClock: new RealtimeClock() });
  const player = graph.op(Player, 'player', latencies);
  const ping = graph.op(rosPublisher(Scan), 'ping', {
    topic: `${topic}/ping`,
    waitForSubscribers: 1,
  });
  graph.addFlow(graph.op(fromIterable(Scan, [scan]), 'first').out, player.first);
  graph.addFlow(graph.op(rosSubscriber(Scan), 'pong', { topic: `${topic}/pong` }).out, player.pong);
  graph.addFlow(player.ping, ping.in);
  await run(compile(graph));
  return latencyTrial(latencies, latencies.filter(Boolean).length);
}

async function pingFromC(count: number, topic: string): Promise<Trial> {
  const { lines, ended } = new Peer('cyclone', 'ping', topic, { count });
  await ended;
  return latencyTrial(
    Float64Array.from(lines, (ns) => Number(ns) / 2000),
    lines.length,
  );
}

type Ping = typeof pingFromC;

const toHsdk = (ping: Ping) =>
  overDds(async (count, topic) => {
    const relay = fork(new URL('../../workloads/ros2/relay.js', import.meta.url), [topic]);
    const exited = once(relay, 'exit');
    return ping(count, topic).finally(() => relay.kill('SIGKILL') && exited);
  });

const toC = (ping: Ping) =>
  overDds(async (count, topic) => {
    const echo = new Peer('cyclone', 'echo', topic, { count: 10 });
    return ping(count, topic).finally(() => echo.kill());
  });

export default {
  work: 'a reliable LaserScan of 8 ranges to another process and back over loopback, decoded at each end',
  unit: 'µs one way, median',
  size: { full: 20_000, quick: 8000 },
  repeats: { full: 1, quick: 1 },
  contenders: {
    'hsdk and hsdk': toHsdk(pingFromHsdk),
    'C and hsdk': toHsdk(pingFromC),
    'C and C': toC(pingFromC),
  },
  expected: (count) => count,
  targets: [within('C and hsdk', 2, 'C and C'), within('hsdk and hsdk', 2, 'C and C')],
} satisfies Row;
