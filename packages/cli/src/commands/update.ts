import { Command } from 'commander';

/** `hsdk update`. */
export default function update(): Command {
  return new Command()
    .argument('<folder>', 'an npm project; its vendor/hsdk is replaced')
    .action(async (folder) => (await import('../project/install.ts')).updateProject(folder));
}
