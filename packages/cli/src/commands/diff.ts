import type { Command } from 'commander';
import { withCompareOptions } from './compare-options.ts';
import { pipelineCommand } from './pipeline-options.ts';

/** `hsdk diff`. */
export default function diff(): Command {
  return withCompareOptions(pipelineCommand())
    .argument('<before>', 'a pipeline, a .json plan from hsdk plan --json, or a recording')
    .argument('<after>', 'likewise')
    .addHelpText(
      'after',
      '\nExits with 0 if they are the same, 1 if not, and 2 if one is unreadable.',
    )
    .action(async (a, b, flags) => (await import('../planning/diff.ts')).diff(a, b, flags));
}
