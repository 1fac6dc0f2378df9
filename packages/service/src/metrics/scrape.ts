import { setImmediate } from 'node:timers/promises';
import type { Registry } from 'prom-client';
import { families, label, type Reading } from './families.ts';

/** About a millisecond's work. */
const PIECE_LENGTH = 2 ** 16;

/**
 * A run's metrics and then a registry's, in Prometheus's text format. The run shares this thread, so
 * it gets a turn after each piece. The registry would format them all at once, and several times slower.
 */
export async function* scrape(reading: Reading, registry: Registry): AsyncGenerator<string> {
  const graph = label('graph', reading.graph.name);
  let text = '';
  for (const { name, type, help, read } of families) {
    text += `# HELP ${name} ${help}\n# TYPE ${name} ${type}\n`;
    for (const { labels, value, suffix = '' } of read(reading)) {
      text += `${name}${suffix}{${labels},${graph}} ${formatValue(value)}\n`;
      if (text.length < PIECE_LENGTH) continue;
      yield text;
      text = '';
      await setImmediate();
    }
    text += '\n';
  }
  yield text + (await registry.metrics());
}

function formatValue(value: number): string {
  if (Math.abs(value) === Number.POSITIVE_INFINITY) return value > 0 ? '+Inf' : '-Inf';
  return String(Number(value));
}
