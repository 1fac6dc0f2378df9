import { Command } from 'commander';

/** `hsdk explain`. */
export default function explain(): Command {
  return new Command()
    .argument('[token]', 'a token or its number; without one, all are listed')
    .option('--from <package>', 'also know the tokens that this package or file defines')
    .option('--json', 'print the result as JSON')
    .action(async (token, flags) => (await import('../tokens.ts')).explainToken(token, flags));
}
