import type { Duration } from '@hsdk/graph';
import { type Command, InvalidArgumentError, Option } from 'commander';
import type { RunFlags } from '../flags.ts';
import { collect, pipelineCommand, pipelineFile } from './pipeline-options.ts';

const unitsNs = { ns: 1, us: 1e3, ms: 1e6, s: 1e9, m: 60e9, min: 60e9, h: 3600e9, d: 86_400e9 };

/** Reads `250ms`, `10s`, `5m`, `2h` or `200d` as nanoseconds. A bare number is in seconds. */
export function parseDuration(text: string): Duration {
  const [, amount, unit = 's'] =
    /^(\d+(?:\.\d+)?|\.\d+) ?(ns|us|ms|s|m|min|h|d)?$/.exec(text) ?? [];
  const ns = Math.round(Number(amount) * unitsNs[unit as keyof typeof unitsNs]);
  if (ns > 0 && Number.isFinite(ns)) return ns as Duration;
  throw new InvalidArgumentError('Give a time above zero, as in 500ms or 10s.');
}

/** Reads `500MB` or `2GiB` as bytes. */
function parseSize(text: string): number {
  const [, amount, prefix, binary] = /^(\d+(?:\.\d+)?) ?(?:([kmgt])(i)?)?b?$/i.exec(text) ?? [];
  if (amount === undefined) throw new InvalidArgumentError('Give a size, as in 500MB or 2GiB.');
  const power = prefix ? 'kmgt'.indexOf(prefix.toLowerCase()) + 1 : 0;
  return Number(amount) * (binary ? 1024 : 1000) ** power;
}

function parsePort(text: string): number {
  if (/^\d+$/.test(text) && Number(text) < 65_536) return Number(text);
  throw new InvalidArgumentError('Give a port from 0 to 65535.');
}

function parseAddress(text: string): RunFlags['metrics'] {
  const colon = text.lastIndexOf(':');
  const host = text.slice(0, Math.max(0, colon)).replace(/^\[|\]$/g, '');
  return { host: host || undefined, port: parsePort(text.slice(colon + 1)) };
}

/** `hsdk run`. */
export default function run(): Command {
  return pipelineCommand()
    .argument('<file>', pipelineFile)
    .option('--duration <time>', "end after this long on the graph's clock", parseDuration)
    .option('--simulated', 'run on simulated time, as fast as it will go')
    .option('--strict', 'check every sample for misuse, at some cost in speed')
    .option('--record <file>', 'record the run as MCAP, for hsdk replay')
    .option('--record-port <op.port>', 'record this output in place of the sources', collect)
    .option(
      '--keep-last <time>',
      'keep only the recent past, in the folder of --record',
      parseDuration,
    )
    .option('--max-size <size>', 'the bound on that folder (default: 2GiB)', parseSize)
    .option('--overwrite', 'replace a file that is there already')
    .option('--inspect', 'serve a live page of the run, on this machine only')
    .addOption(
      new Option('--inspect-port <port>', 'serve that page on this port')
        .argParser(parsePort)
        .implies({ inspect: true }),
    )
    .option('--foxglove <port>', 'serve every output to Foxglove or Lichtblick', parsePort)
    .option('--foxglove-origin <url>', 'let a viewer at this site connect too', collect)
    .option(
      '--metrics <[host:]port>',
      'serve /metrics and /healthz, on 127.0.0.1 unless told',
      parseAddress,
    )
    .option(
      '--patience <time>',
      'how long an operator may stand still before /healthz fails',
      parseDuration,
    )
    .addOption(
      new Option('--log-format <format>', 'write the log as text or as JSON lines').choices([
        'text',
        'json',
      ]),
    )
    .option('--trace <file>', 'write a trace that Perfetto opens')
    .option('--timings', 'add percentiles of compute time, queue wait and latency to the summary')
    .option('-q, --quiet', 'print no progress and no summary')
    .action(async (file, flags) => (await import('../running/run.ts')).runPipeline(file, flags));
}
