import type { Profile } from '@hsdk/compile';
import { Command, Option } from 'commander';
import { addAssignment, collect } from './values.ts';

/** A command with the options that say how a pipeline is composed and compiled, and `--json`. */
export function pipelineCommand(): Command {
  const profiles: Profile[] = ['standard', 'robotics', 'realtime'];
  return new Command()
    .option('--arg <name=value>', "an argument of the pipeline's function", addAssignment)
    .option('--config <file>', 'parameters by operator, in YAML or JSON', collect)
    .option('--set <op.param=value>', 'one parameter; overrides --config', addAssignment)
    .addOption(new Option('--profile <name>', 'how strict the compiler is').choices(profiles))
    .option('--json', 'print the result as JSON');
}

/** How `--help` describes a pipeline's file. */
export const pipelineFile = 'a .ts or .js module whose default export is (args) => Graph';
