import type { Result } from '@hsdk/diagnostics';
import {
  Contract,
  Graph,
  Inbox,
  Input,
  Operator,
  Output,
  onNotified,
  RealtimeClock,
} from '@hsdk/graph';
import { nowUs } from './harness.ts';
import { Meter } from './meter.ts';
import { Sample, scratchSample } from './sample.ts';

interface Args {
  readonly results: Float64Array;
  readonly latencies: Float64Array;
}

/** A graph has no cycles, so each reply reaches the server through its inbox. */
class Rally {
  inbox: Inbox<number> | undefined;
}

class Serve extends Operator {
  readonly next = new Inbox<number>({ capacity: 2 });
  readonly out = new Output(Sample);
  private readonly sample = scratchSample();

  constructor(private readonly rally: Rally) {
    super();
  }

  override contract(): Contract {
    return new Contract().trigger(onNotified(this.next));
  }

  override start(): Result {
    this.rally.inbox = this.next;
    return this.next.push(0);
  }

  compute(): Result {
    this.sample.index = this.next.receiveData().unwrap();
    this.sample.sentUs = nowUs();
    return this.out.emit(this.sample);
  }
}

class Echo extends Operator {
  readonly in = new Input(Sample);
  readonly out = new Output(Sample);

  compute(): Result {
    return this.out.emit(this.in.receiveData().unwrap());
  }
}

class Catch extends Operator {
  readonly in = new Input(Sample);
  private readonly meter: Meter;

  constructor(
    private readonly rally: Rally,
    private readonly args: Args,
  ) {
    super();
    this.meter = new Meter(args.latencies.length, args.results);
  }

  compute(): void {
    const { index, sentUs } = this.in.receiveData().unwrap();
    this.args.latencies[index] = (nowUs() - sentUs) / 2;
    if (this.meter.add(index)) this.rally.inbox?.close();
    else this.rally.inbox?.push(index + 1).unwrap();
  }
}

export default (args: Args): Graph => {
  const graph = new Graph('ping-pong', { defaultClock: new RealtimeClock() });
  const rally = new Rally();
  const echo = graph.op(Echo, 'echo');
  graph.addFlow(graph.op(Serve, 'serve', rally).out, echo.in);
  graph.addFlow(echo.out, graph.op(Catch, 'catch', rally, args).in);
  graph.partition('worker', [echo]);
  return graph;
};
