import type { Result } from '@hsdk/diagnostics';
import {
  Contract,
  Graph,
  Input,
  Operator,
  Output,
  onClock,
  onReady,
  RealtimeClock,
  us,
} from '@hsdk/graph';
import { nowUs } from './harness.ts';
import { Meter } from './meter.ts';
import { Sample, scratchSample } from './sample.ts';
import { Load } from './ticks.ts';

/** A stream of samples to a worker: as fast as it goes, or paced and with each latency noted. */
export interface StreamArgs {
  readonly count: number;
  readonly results: Float64Array;
  readonly queueDepth: number;
  readonly paced?: {
    readonly periodUs: number;
    readonly latencies: Float64Array;
    readonly load: Float64Array;
  };
}

class Send extends Operator {
  readonly out = new Output(Sample);
  private readonly sample = scratchSample();
  private readonly load = new Load();
  private index = 0;

  constructor(private readonly args: StreamArgs) {
    super();
  }

  override contract(): Contract {
    const { paced, count } = this.args;
    const trigger = paced ? onClock({ period: us(paced.periodUs) }) : onReady();
    return new Contract().trigger(trigger).completeAfter(count);
  }

  compute(): Result {
    this.sample.index = this.index++;
    if (this.index === this.args.count >> 1) this.load.begin();
    if (this.args.paced) this.sample.sentUs = nowUs();
    return this.out.emit(this.sample);
  }

  override finish(): void {
    this.args.paced?.load.set([this.load.end()[0]]);
  }
}

class Receive extends Operator {
  readonly in = new Input(Sample);
  private readonly meter: Meter;

  constructor(private readonly args: StreamArgs) {
    super();
    this.meter = new Meter(args.count, args.results);
  }

  compute(): void {
    const { index, sentUs } = this.in.receiveData().unwrap();
    if (this.args.paced) this.args.paced.latencies[index] = nowUs() - sentUs;
    this.meter.add(index);
  }
}

export default (args: StreamArgs): Graph => {
  const graph = new Graph('stream', { defaultClock: new RealtimeClock() });
  const receive = graph.op(Receive, 'receive', args);
  graph.addFlow(graph.op(Send, 'send', args).out, receive.in, { queueDepth: args.queueDepth });
  graph.partition('worker', [receive]);
  return graph;
};
