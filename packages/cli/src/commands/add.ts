import { Command } from 'commander';

/** `hsdk add`. */
export default function add(): Command {
  return new Command()
    .argument('<packages...>', 'such as video, or @hsdk/video')
    .action(async (names) => (await import('../project/install.ts')).addPackages(names));
}
