import { Command, Option } from 'commander';
import { collect, parseOffset } from './values.ts';

/** `hsdk bag`. */
export default function bag(): Command {
  const cut = new Command('cut')
    .description('Copy part of a bag, unchanged, into a new one')
    .argument('<in>', "a bag's folder, or an .mcap, .db3 or .bag file")
    .argument('<out>', 'the folder to write, or one .mcap file')
    .option('--from <time>', "begin this long after the bag's start", parseOffset)
    .option('--to <time>', "end this long after the bag's start", parseOffset)
    // Not variadic, or it would take the paths that follow it. `cut` sorts out the further words.
    .option('--topics <names>', 'copy only these topics, as in /imu,/tf', collect)
    .allowExcessArguments()
    .option('--overwrite', 'replace a bag that exists')
    .addOption(
      new Option('--on-damage <action>', 'at a corrupt chunk, fail or go on').choices([
        'fail',
        'warn',
      ]),
    )
    .option('--json', 'print the result as JSON')
    .action(async (_in, _out, flags, { args }) =>
      (await import('../recordings/cut.ts')).cut(args, flags),
    );
  return new Command().addCommand(cut);
}
