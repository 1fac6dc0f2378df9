import {
  Contract,
  type ExecutionContext,
  Graph,
  hz,
  Operator,
  onClock,
  RealtimeClock,
} from '@hsdk/graph';
import { percentile } from '../../harness/statistics.ts';

/** What a loop of ticks costs its thread, from `begin()` to `end()`. */
export class Load {
  private readonly gapsMs: number[] = [];
  private cpu = process.cpuUsage();
  private beganMs = 0;

  begin(): void {
    this.cpu = process.cpuUsage();
    this.beganMs = performance.now();
  }

  /** Notes the gap between the event loop's next two turns, where any wait for a tick falls. */
  probeTurn(): void {
    setImmediate(() => {
      const firstMs = performance.now();
      setImmediate(() => this.gapsMs.push(performance.now() - firstMs));
    });
  }

  /** The share of a core in percent, and the wait for a turn at the 99th percentile in ms. */
  end(): [number, number] {
    const { user, system } = process.cpuUsage(this.cpu);
    const share = (user + system) / 10 / (performance.now() - this.beganMs);
    return [share, percentile(this.gapsMs, 0.99)];
  }
}

interface Args {
  readonly latenessUs: Float64Array;
  readonly load: Float64Array;
  readonly onWorker: boolean;
}

export default ({ latenessUs, load, onWorker }: Args): Graph => {
  const count = latenessUs.length;

  class Tick extends Operator {
    private readonly meter = new Load();
    private index = 0;

    override contract(): Contract {
      return new Contract().trigger(onClock({ rate: hz(1000) })).completeAfter(count);
    }

    compute(ctx: ExecutionContext): void {
      latenessUs[this.index] = (ctx.clock.now() - ctx.activationTime) / 1000;
      if (++this.index === Math.floor(count / 5)) this.meter.begin();
      this.meter.probeTurn();
      if (this.index === count) load.set(this.meter.end());
    }
  }

  const graph = new Graph('ticks', { defaultClock: new RealtimeClock() });
  const tick = graph.op(Tick, 'tick');
  if (onWorker) graph.partition('worker', [tick]);
  return graph;
};
