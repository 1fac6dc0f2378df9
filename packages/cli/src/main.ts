import { hideUrls } from '@hsdk/diagnostics';
import { Command, CommanderError } from 'commander';
import { commands } from './commands/table.ts';
import { exitCodes } from './failure/command-error.ts';
import { reportUncaught } from './failure/uncaught.ts';
import { ownVersion } from './manifest.ts';
import { exitOnceFlushed, printLog, tolerateClosedPipes } from './terminal/streams.ts';

/** Makes a command, and those under it, throw in place of ending the process. */
function throwInsteadOfExiting(command: Command): Command {
  command.exitOverride().configureOutput({ outputError: (text, write) => write(hideUrls(text)) });
  for (const child of command.commands) throwInsteadOfExiting(child);
  return command;
}

async function createProgram(argv: readonly string[]): Promise<Command> {
  const program = new Command('hsdk')
    .description('Run, check and draw real-time sensor pipelines.')
    .version(ownVersion())
    .enablePositionalOptions()
    .addHelpText(
      'after',
      '\nA pipeline is a .ts or .js module whose default export is (args) => Graph.',
    );
  const asked = argv[0] === 'help' ? argv[1] : argv[0];
  for (const [name, { summary, load }] of Object.entries(commands)) {
    const command = name === asked ? (await load()).default() : new Command();
    program.addCommand(command.name(name).description(command.description() || summary));
  }
  return throwInsteadOfExiting(program);
}

/** Does what a command line asks, as the `hsdk` program: it owns the process and its exit code. */
export async function main(argv: readonly string[]): Promise<void> {
  tolerateClosedPipes();
  reportUncaught();
  try {
    const program = await createProgram(argv);
    await program.parseAsync(argv, { from: 'user' });
  } catch (error) {
    if (error instanceof CommanderError) {
      // Commander has printed it. `commander.error` is a command's own failure, with its own code.
      const isUsage = error.exitCode !== 0 && error.code !== 'commander.error';
      const command = ['hsdk', ...argv.slice(0, 1).filter((it) => Object.hasOwn(commands, it))];
      if (isUsage && error.code !== 'commander.help') printLog(`(see ${command.join(' ')} --help)`);
      process.exitCode = isUsage ? exitCodes.usage : error.exitCode;
    } else {
      const { reportFailure } = await import('./failure/report.ts');
      process.exitCode = reportFailure(error, { json: argv.includes('--json') });
    }
    await exitOnceFlushed();
  }
}
