import { type Command, Option } from 'commander';
import { pipelineCommand, pipelineFile } from './pipeline-options.ts';
import { collect, parseAddress, parseDuration, parsePort, parseSize } from './values.ts';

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
