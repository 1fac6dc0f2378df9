import { compile } from '@hsdk/compile';
import { Graph, Input, isTensorType, Operator, SimulatedClock } from '@hsdk/graph';
import { openBag } from '@hsdk/mcap';
import { runAsync } from '@hsdk/runtime';
import { newFile } from '../scratch.ts';
import { writeBag } from './write.ts';

export const bagOf = async (messages, options = {}) =>
  openBag(await writeBag(newFile(), messages, options));

/** Plays topics into sinks. Gives what they saw, and the error that the run failed with. */
export async function play(bag, topics, { clock = new SimulatedClock(), ...options } = {}) {
  const graph = new Graph('g', { defaultClock: clock });
  const source = graph.op(bag.source(topics), 'bag', options);
  const seen = [];
  for (const [key, { type }] of Object.entries(topics)) {
    class Sink extends Operator {
      in = new Input(type);
      compute(ctx) {
        const { data, captureTime } = this.in.receive().unwrap();
        seen.push({
          key,
          data: isTensorType(type) ? { shape: [...data.shape], values: [...data.data] } : data,
          capturedNs: ctx.clock.toEpochNs(captureTime),
          nowNs: ctx.clock.toEpochNs(ctx.clock.now()),
        });
      }
    }
    graph.addFlow(source.out[key], graph.op(Sink, key).in);
  }
  const session = runAsync(compile(graph));
  const state = await session.wait();
  return { seen, state, error: session.diagnostics().find((it) => it.detail?.error)?.detail.error };
}

/** What `work` throws. */
export async function thrownBy(work) {
  try {
    await work();
  } catch (error) {
    return error;
  }
  throw new Error('nothing was thrown');
}
