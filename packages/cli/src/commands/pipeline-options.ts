import type { Profile } from '@hsdk/compile';
import { Command, InvalidArgumentError, Option } from 'commander';
import type { Assignment } from '../flags.ts';

/** Gathers each `name=value`. */
export function addAssignment(text: string, earlier: readonly Assignment[] = []): Assignment[] {
  const at = text.indexOf('=');
  if (at < 1) throw new InvalidArgumentError('Write a name, then =, then the value.');
  return [...earlier, [text.slice(0, at), text.slice(at + 1)]];
}

/** Gathers the values of an option that may be repeated. */
export function collect(value: string, earlier: readonly string[] = []): string[] {
  return [...earlier, value];
}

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
