// A pipeline from functions alone: an array goes in, and a loop reads what comes out.
import { compile } from '@hsdk/compile';
import { Graph, ms, RealtimeClock, t } from '@hsdk/graph';
import { filter, fromIterable, map, toAsyncIterable } from '@hsdk/operators';
import { runAsync } from '@hsdk/runtime';

const Echo = t.struct('Echo', { atMs: t.u32, delayUs: t.u32 });
const echoes = [
  { atMs: 0, delayUs: 11_662 },
  { atMs: 20, delayUs: 8746 },
  { atMs: 40, delayUs: 0 },
  { atMs: 60, delayUs: 2915 },
];

const Sonar = fromIterable(Echo, echoes, { captureTime: (echo) => ms(echo.atMs) });
const Heard = filter(Echo, (echo) => echo.delayUs > 0);
const ToMetres = map(Echo, t.f64, (echo) => (echo.delayUs * 343e-6) / 2);
const Ranges = toAsyncIterable(t.f64);

const graph = new Graph('sonar', { defaultClock: new RealtimeClock() });
const sonar = graph.op(Sonar, 'sonar');
const heard = graph.op(Heard, 'heard');
const metres = graph.op(ToMetres, 'metres');
const ranges = graph.op(Ranges, 'ranges');
graph.addFlow(sonar.out, heard.in);
graph.addFlow(heard.out, metres.in);
// Connecting heard.out here would not type-check: an Echo is no f64.
graph.addFlow(metres.out, ranges.in);

for await (const { data, captureTime } of Ranges.samples(runAsync(compile(graph)))) {
  console.log(`${captureTime / 1e6} ms: ${data.toFixed(2)} m`);
}
