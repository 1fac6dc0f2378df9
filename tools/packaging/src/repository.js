import { spawnSync } from 'node:child_process';

/** The host and path of `https://user@host/path`, `ssh://user@host:22/path` or `user@host:path`. */
const REMOTE =
  /^(?:https?:\/\/(?:.*@)?([^/]+)\/|ssh:\/\/(?:.*@)?([^/:]+)(?::\d+)?\/|[^/]+@([^/:]+):)(.+?)(?:\.git)?\/?$/;

/**
 * A checkout's `origin` as npm writes it, without credentials. A local path gives nothing.
 * @param {string} cwd
 */
export function repositoryUrl(cwd) {
  // Without --git-dir, an unpacked archive would take the origin of a repository around it.
  const args = ['--git-dir=.git', 'config', '--local', 'remote.origin.url'];
  const origin = spawnSync('git', args, { cwd, encoding: 'utf8' }).stdout?.trim() ?? '';
  const [, https, ssh, scp, path] = REMOTE.exec(origin) ?? [];
  return path && `git+https://${https ?? ssh ?? scp}/${path}.git`;
}
