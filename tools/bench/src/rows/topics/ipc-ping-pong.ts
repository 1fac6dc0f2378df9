import { once } from 'node:events';
import { createServer, type Socket } from 'node:net';
import { type ExecutionContext, Input, Operator, Output } from '@hsdk/graph';
import type { Contender, Row, Trial } from '../../harness/row.ts';
import { faster } from '../../harness/targets.ts';
import { latencyTrial, nowUs } from '../../workloads/threads/harness.ts';
import { Sample, scratchSample } from '../../workloads/threads/sample.ts';
import { Numbers, startGraph } from '../../workloads/topics/graphs.ts';
import { inPlace } from '../../workloads/topics/harness.ts';

/** One sample at a time, there and back. */
class Rally {
  private readonly sample = scratchSample();
  private readonly latencies: Float64Array;
  private returned = 0;
  private inOrder = true;

  constructor(count: number) {
    this.latencies = new Float64Array(count);
  }

  serve(): Sample {
    this.sample.index = this.returned;
    this.sample.sentUs = nowUs();
    return this.sample;
  }

  /** Takes a sample that has come back, and gives whether another is to go. */
  take({ index, sentUs }: Pick<Sample, 'index' | 'sentUs'>): boolean {
    this.latencies[this.returned] = (nowUs() - sentUs) / 2;
    this.inOrder &&= index === this.returned;
    return ++this.returned < this.latencies.length;
  }

  trial(): Trial {
    return latencyTrial(this.latencies, this.inOrder && this.returned === this.latencies.length);
  }
}

class Player extends Operator {
  readonly first = new Input(Sample);
  readonly pong = new Input(Sample);
  readonly ping = new Output(Sample);

  constructor(private readonly rally: Rally) {
    super();
  }

  compute(ctx: ExecutionContext): void {
    const back = this.pong.selectedSample();
    if (back.ok && !this.rally.take(back.value.data)) ctx.complete();
    else this.ping.emit(this.rally.serve()).unwrap();
  }
}

const hsdk: Contender = (count) =>
  inPlace(async (place, spawn) => {
    const rally = new Rally(count);
    spawn({ role: 'reflect', count });
    await startGraph('bench', place, (graph) => {
      const player = graph.op(Player, 'player', rally);
      graph.addFlow(graph.op(Numbers, 'first', 1).out as never, player.first);
      graph.addFlow(graph.importTopic(`${place.uri}.pong`, Sample, { name: 'pong' }), player.pong);
      graph.addFlow(player.ping, graph.exportTopic(`${place.uri}.ping`, Sample, { name: 'ping' }));
    }).wait();
    return rally.trial();
  });

const childSend: Contender = (count) =>
  inPlace(
    (_, spawn) =>
      new Promise((resolve) => {
        const rally = new Rally(count);
        const child = spawn({ role: 'sendBack', count });
        child.on('message', (back: Sample) =>
          rally.take(back) ? child.send(rally.serve()) : resolve(rally.trial()),
        );
        child.send(rally.serve());
      }),
  );

const bareSocket: Contender = (count) =>
  inPlace(async ({ directory }, spawn) => {
    const rally = new Rally(count);
    const server = createServer().listen(`${directory}/bare.sock`);
    spawn({ role: 'writeBack', count });
    const [socket] = (await once(server, 'connection')) as [Socket];
    const bytes = Buffer.alloc(Sample.codec.bytes);
    const view = new DataView(bytes.buffer, bytes.byteOffset);
    const serve = (): void => {
      Sample.codec.write(view, 0, rally.serve());
      socket.write(bytes);
    };
    socket.on('data', (back) =>
      rally.take({ index: back.readDoubleLE(0), sentUs: back.readDoubleLE(8) })
        ? serve()
        : socket.end(),
    );
    serve();
    await once(server.close(), 'close');
    return rally.trial();
  });

export default {
  work: 'a 64-byte struct to another process and back, one at a time',
  unit: 'µs one way, median',
  size: { full: 50_000, quick: 30_000 },
  repeats: { full: 3, quick: 1 },
  contenders: { hsdk, 'child.send': childSend, 'bare socket': bareSocket },
  expected: () => true,
  targets: [faster('child.send', 2)],
} satisfies Row;
