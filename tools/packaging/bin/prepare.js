// `npm install git+URL` installs the root package alone, so the others are put inside it.
import { realpathSync, rmSync } from 'node:fs';
import { join, sep } from 'node:path';
import { build, defaultFolder, installPackages, pack } from '../src/tarballs.js';
import { published, root } from '../src/workspace.js';

/** Each needs a native library of a hundred megabytes or so. */
const leftOut = ['@hsdk/onnx', '@hsdk/webgpu'];

// This also runs after every install within the repository, where there is nothing to do.
const { INIT_CWD = root, npm_config_user_agent: agent = '' } = process.env;
if (agent.startsWith('npm/') && !(realpathSync(INIT_CWD) + sep).startsWith(root)) {
  const members = published().filter(({ name }) => !leftOut.includes(name));
  await build(members);
  const bundle = join(root, 'dist');
  rmSync(bundle, { recursive: true, force: true });
  const tarballs = await pack(members, defaultFolder);
  await installPackages(bundle, Object.keys(tarballs), tarballs);
}
