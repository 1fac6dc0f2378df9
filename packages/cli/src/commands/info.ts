import { Command } from 'commander';

/** `hsdk info`. */
export default function info(): Command {
  return new Command()
    .argument('<file>', "a recording, a bag's folder, or an .mcap, .db3 or .bag file")
    .option('--json', 'print the result as JSON')
    .action(async (file, flags) => (await import('../recordings/info.ts')).showInfo(file, flags));
}
