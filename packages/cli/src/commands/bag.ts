import { Command, InvalidArgumentError, Option } from 'commander';
import { parseDuration } from './run.ts';

/** A time from the bag's start, which may be zero. */
function parsePlace(text: string): number {
  if (/^0+(\.0+)? ?(ns|us|ms|s|m|min|h|d)?$/.test(text)) return 0;
  try {
    return parseDuration(text);
  } catch {
    throw new InvalidArgumentError("Give a time from the bag's start, as in 500ms, 30s or 2min.");
  }
}

/** `hsdk bag`. */
export default function bag(): Command {
  const cut = new Command('cut')
    .description('Copy part of a bag, unchanged, into a new one')
    .argument('<in>', "a bag's folder, or an .mcap, .db3 or .bag file")
    .argument('<out>', 'the folder to write, or one .mcap file')
    .option('--from <time>', "begin this long after the bag's start", parsePlace)
    .option('--to <time>', "end this long after the bag's start", parsePlace)
    .option('--topics <names...>', 'copy only these topics')
    .option('--overwrite', 'replace a bag that exists')
    .addOption(
      new Option('--on-damage <action>', 'at a corrupt chunk, fail or go on').choices([
        'fail',
        'warn',
      ]),
    )
    .option('--json', 'print the result as JSON')
    .action(async (from, to, flags) => (await import('../recordings/cut.ts')).cut(from, to, flags));
  return new Command().addCommand(cut);
}
