import type { Command } from 'commander';
import { pipelineCommand } from './pipeline-options.ts';

/** `hsdk diff`. */
export default function diff(): Command {
  return pipelineCommand()
    .argument('<before>', 'a pipeline, or a .json plan from hsdk plan --json')
    .argument('<after>', 'likewise')
    .addHelpText(
      'after',
      '\nExits with 0 if they are the same, 1 if not, and 2 if one is unreadable.',
    )
    .action(async (a, b, flags) => (await import('../planning/diff.ts')).diff(a, b, flags));
}
