import { Command } from 'commander';
import { addAssignment } from './values.ts';

function command(name: string, description: string): Command {
  return new Command(name)
    .description(description)
    .option('--run <name>', "which run, if there are several: its graph's name or its process id")
    .option('--json', 'print the parameters as JSON');
}

/** `hsdk param`. */
export default function param(): Command {
  const get = command('get', 'Print the values in force')
    .argument('[path]', 'operator.parameter, or an operator; without it, all')
    .action(async (path, flags) => (await import('../running/params.ts')).getParams(path, flags));
  const set = command('set', 'Change parameters that are mutable')
    .argument('<op.param=value...>', 'as for run --set', addAssignment)
    .action(async (changes, flags) =>
      (await import('../running/params.ts')).setParams(changes, flags),
    );
  return new Command().addCommand(get).addCommand(set);
}
