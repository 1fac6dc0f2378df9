import type { Command } from 'commander';
import { pipelineCommand, pipelineFile } from './pipeline-options.ts';
import { collect } from './values.ts';

/** `hsdk check`. */
export default function check(): Command {
  return pipelineCommand()
    .argument('<file>', pipelineFile)
    .option(
      '--peer <file>',
      'check its topics against a pipeline, or a saved plan or catalog',
      collect,
    )
    .option('--deny-warnings', 'fail on a warning too')
    .action(async (file, flags) => (await import('../planning/check.ts')).check(file, flags));
}
