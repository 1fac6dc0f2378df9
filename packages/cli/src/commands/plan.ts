import type { Command } from 'commander';
import { pipelineCommand, pipelineFile } from './pipeline-options.ts';

/** `hsdk plan`. */
export default function plan(): Command {
  return pipelineCommand()
    .argument('<file>', pipelineFile)
    .action(async (file, flags) => (await import('../planning/plan.ts')).showPlan(file, flags));
}
