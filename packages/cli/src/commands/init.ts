import { Command } from 'commander';

/** `hsdk init`. */
export default function init(): Command {
  return new Command()
    .argument('<folder>', 'where to put it; no file there is overwritten')
    .action(async (folder) => (await import('../project/create.ts')).createProject(folder));
}
