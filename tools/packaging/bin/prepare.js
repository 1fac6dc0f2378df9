// `npm install git+URL` installs the root package alone, so the others are put inside it.
import { realpathSync, rmSync } from 'node:fs';
import { join, sep } from 'node:path';
import { filtersFor, installArgs, pnpm } from '../src/programs.js';
import { installPackages, pack } from '../src/tarballs.js';
import { published, root } from '../src/workspace.js';

/** Each needs a native library of a hundred megabytes or so. */
const leftOut = ['@hsdk/onnx', '@hsdk/webgpu'];

// This also runs after every install within the repository, where there is nothing to do.
const { INIT_CWD = root, npm_config_user_agent: agent = '' } = process.env;
if (agent.startsWith('npm/') && !(realpathSync(INIT_CWD) + sep).startsWith(root)) {
  const members = published().filter(({ name }) => !leftOut.includes(name));
  const withTheirNeeds = filtersFor(members).map((filter) => `${filter}...`);
  await pnpm([...installArgs, '--ignore-scripts', ...withTheirNeeds]);
  await pnpm(['exec', 'turbo', 'run', 'build', '--no-update-notifier', ...filtersFor(members)]);
  const bundle = join(root, 'dist');
  rmSync(bundle, { recursive: true, force: true });
  const tarballs = await pack(members, join(bundle, 'tarballs'));
  await installPackages(bundle, Object.keys(tarballs), tarballs);
}
