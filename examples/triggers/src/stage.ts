// What the programs share, so that each shows its trigger and little else.
import { compile } from '@hsdk/compile';
import { type ExecutionContext, Graph, type InputHandle, ms, SimulatedClock, t } from '@hsdk/graph';
import { fromIterable } from '@hsdk/operators';
import { run } from '@hsdk/runtime';

/** The program's graph. On simulated time it prints the same on every run. */
export const graph = new Graph('triggers', { defaultClock: new SimulatedClock() });

let sources = 0;

/** Feeds an input with samples, each under its capture time in whole milliseconds. */
export function feed(input: InputHandle<typeof t.f64>, samples: Record<number, number>): void {
  const times = Object.keys(samples);
  const Source = fromIterable(t.f64, Object.values(samples), {
    captureTime: (_, index) => ms(Number(times[index])),
  });
  graph.addFlow(graph.op(Source, `source${sources++}`).out, input);
}

/** Prints a line, headed by the activation's reference time. */
export function say(ctx: ExecutionContext, text: string): void {
  console.log(`${ctx.activationTime / 1e6} ms: ${text}`);
}

/** Compiles and runs the graph. */
export async function play(): Promise<void> {
  process.exitCode = await run(compile(graph));
}
