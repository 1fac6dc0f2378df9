import { countOf, formatBytes, formatRate } from '@hsdk/diagnostics';
import { formatDuration } from '@hsdk/graph';
import type { ReadFlags } from '../flags.ts';
import { printResult } from '../terminal/streams.ts';
import { readTopic, type SampleHandler } from './read.ts';

const emptySpan = { samples: 0, bytes: 0, ageNs: 0 };

/** Where a stream has come to. */
interface Mark {
  readonly sequence: number;
  readonly atMs: number;
}

/** Prints how fast a topic's samples come. It goes by their sequence, so those that it drops count too. */
export async function hz(uri: string, flags: ReadFlags): Promise<void> {
  let span = { ...emptySpan };
  let from: Mark | undefined;
  let latest: Mark | undefined;
  const report = (): void => {
    const { samples, bytes, ageNs } = span;
    const seconds = from && latest ? (latest.atMs - from.atMs) / 1000 : 0;
    const rateHz =
      from && latest && seconds > 0 ? (latest.sequence - from.sequence) / seconds : null;
    const mean = (total: number): number | null =>
      samples > 0 ? Math.round(total / samples) : null;
    const figures = { samples, rateHz, bytes: mean(bytes), ageNs: mean(ageNs) };
    const rate = rateHz === null ? '' : `${formatRate(rateHz)}, `;
    const each =
      samples > 0
        ? ` of ${formatBytes(bytes / samples)}, ${formatDuration(Math.round(ageNs / samples / 1e3) * 1e3)} old`
        : '';
    printResult(
      flags.json ? JSON.stringify(figures) : `${rate}${countOf(samples, 'sample')}${each}`,
    );
    span = { ...emptySpan };
    from = latest;
  };
  const take: SampleHandler = ({ sequence, epochNs, bytes }) => {
    const restarted = latest === undefined || sequence <= latest.sequence;
    latest = { sequence, atMs: performance.now() };
    if (restarted) from = latest;
    span.samples++;
    span.bytes += bytes;
    span.ageNs += (performance.timeOrigin + latest.atMs) * 1e6 - Number(epochNs);
    return undefined;
  };
  const ticker = setInterval(report, 1000);
  try {
    await readTopic(uri, flags, take, { needsData: false });
  } finally {
    clearInterval(ticker);
  }
  if (span.samples > 0) report();
}
