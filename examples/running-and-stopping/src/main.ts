import { compile } from '@hsdk/compile';
import {
  Contract,
  type ExecutionContext,
  Graph,
  Input,
  ManualClock,
  ms,
  Operator,
  type Outcome,
  Output,
  onClock,
  Param,
  RealtimeClock,
  t,
} from '@hsdk/graph';
import { runAsync } from '@hsdk/runtime';
import { z } from 'zod';

class Sensor extends Operator {
  readonly out = new Output(t.f64);
  readonly device = new Param(z.string(), { default: 'left', mutable: 'restart' });
  readonly level = new Param(z.number().positive(), { default: 1, mutable: 'runtime' });

  override contract(): Contract {
    return new Contract().trigger(onClock({ period: ms(10) }));
  }

  override start(): void {
    console.log(`open ${this.device.value}`);
  }

  compute(): Outcome {
    return this.out.emit(this.level.value);
  }

  override stop(): void {
    console.log(`close ${this.device.value}`);
  }
}

/** Slower than the sensor, so that samples queue up before it. */
class Writer extends Operator {
  readonly in = new Input(t.f64, { queueDepth: 16 });

  async compute(ctx: ExecutionContext): Promise<void> {
    await ctx.sleep(ms(25));
    if (!ctx.signal.aborted) console.log(`wrote ${this.in.receiveData().unwrap()}`);
  }
}

const graph = new Graph('logger', { defaultClock: new RealtimeClock() });
graph.addFlow(graph.op(Sensor, 'sensor').out, graph.op(Writer, 'writer').in);
const plan = compile(graph);

for (const drain of [false, true]) {
  // The live graph runs on a clock that this program moves, so that it prints the same every time.
  const clock = new ManualClock();
  const session = runAsync(plan, { clocks: { default: clock } });
  await clock.advance(ms(10));
  (await session.updateParams('sensor', { level: 2, device: 'right' })).unwrap();
  await clock.advance(ms(10));
  await clock.advance(ms(10));

  session.requestStop({ drain });
  while (session.state === 'running') await clock.advance(ms(25));
  const { dropped } = session.stats().inputs['writer.in'];
  console.log(`${session.state} ${drain ? 'after a drain' : 'at once'}, ${dropped.unread} unread`);
}
