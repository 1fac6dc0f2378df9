import { type Command, Option } from 'commander';
import { withCompareOptions } from './compare-options.ts';
import { pipelineCommand, pipelineFile } from './pipeline-options.ts';
import { collect } from './values.ts';

/** `hsdk replay`. */
export default function replay(): Command {
  const fresh = new Option('--fresh', 'feed the recorded sources to a graph that has changed');
  return withCompareOptions(pipelineCommand())
    .argument('<recording>', 'a file from hsdk run --record')
    .argument('<file>', pipelineFile)
    .option('--only <operator>', 'replay one operator, and what must run to feed it')
    .option('--all', 'run to the end, and count the differences of each port and field')
    .addOption(fresh.conflicts(['only', 'all', 'tolerance', 'port']))
    .option('--record <file>', 'with --fresh: record the new run, for hsdk diff')
    .option('--record-port <op.port>', 'record this output in place of the sources', collect)
    .option('--overwrite', 'replace that recording if it is there already')
    .option(
      '--sinks',
      'run operators that have no output too: they may write files or drive devices',
    )
    .option('-q, --quiet', 'print nothing unless an output differs')
    .action(async (recording, file, flags) =>
      (await import('../replaying/replay.ts')).replayRecording(recording, file, flags),
    );
}
