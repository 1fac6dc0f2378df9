import { type Command, Option } from 'commander';
import { pipelineCommand, pipelineFile } from './pipeline-options.ts';

/** `hsdk replay`. */
export default function replay(): Command {
  const fresh = new Option('--fresh', 'feed the recorded sources to a graph that has changed');
  return pipelineCommand()
    .argument('<recording>', 'a file from hsdk run --record')
    .argument('<file>', pipelineFile)
    .option('--only <operator>', 'replay one operator, and what must run to feed it')
    .addOption(fresh.conflicts('only'))
    .option(
      '--sinks',
      'run operators that have no output too: they may write files or drive devices',
    )
    .option('-q, --quiet', 'print nothing unless an output differs')
    .action(async (recording, file, flags) =>
      (await import('../replaying/replay.ts')).replayRecording(recording, file, flags),
    );
}
