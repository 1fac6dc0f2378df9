import { Command } from 'commander';

/** `hsdk info`. */
export default function info(): Command {
  return new Command()
    .argument('<file>', "a recording, a ROS 2 bag's .mcap file, or the bag's folder")
    .option('--json', 'print the result as JSON')
    .action(async (file, flags) => (await import('../recordings/info.ts')).showInfo(file, flags));
}
