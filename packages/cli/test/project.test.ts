import { execFileSync, spawn } from 'node:child_process';
import { existsSync, mkdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { copyPackage } from './copies.ts';
import { ending, folder, write } from './hsdk.ts';

const read = (path: string) => readFileSync(join(folder, path), 'utf8');

function make(path: string, manifest: object | string): string {
  mkdirSync(join(folder, path), { recursive: true });
  write(`${path}/package.json`, typeof manifest === 'string' ? manifest : JSON.stringify(manifest));
  return path;
}

/** Packs a stand-in for one of hsdk's packages. */
function pack(name: string, fields: object = {}): void {
  make('host/package', { name: `@hsdk/${name}`, version: '1.0.0', ...fields });
  execFileSync('tar', ['czf', `hsdk-${name}-1.0.0.tgz`, 'package'], { cwd: join(folder, 'host') });
}

make('host', { dependencies: { '@hsdk/cli': 'file:hsdk-cli-1.0.0.tgz' } });
const fromTarballs = copyPackage('cli', 'host/node_modules/@hsdk/cli', '@hsdk/mcap');
const fromRegistry = copyPackage('cli', 'global/node_modules/@hsdk/cli');
const needsGraph = { dependencies: { '@hsdk/graph': '^1.0.0' } };
pack('cli', needsGraph);
pack('camera-imu', needsGraph);
pack('graph');

function hsdk(cwd: string, args: string[], copy = fromTarballs) {
  const env = {
    ...process.env,
    npm_config_offline: 'true',
    npm_config_cache: join(folder, 'cache'),
  };
  const options = { cwd: join(folder, cwd), env };
  return ending(spawn(process.execPath, [join(copy, 'bin/hsdk.js'), ...args], options));
}

describe('a project', () => {
  test('holds the tarballs that the command came from, and names no other place', async () => {
    expect(await hsdk('.', ['init', 'new'])).toMatchObject({ code: 0 });
    const { dependencies, overrides } = JSON.parse(read('new/package.json'));
    expect(dependencies['@hsdk/graph']).toBe('file:vendor/hsdk/hsdk-graph.tgz');
    expect(overrides['@hsdk/camera-imu']).toBe('file:vendor/hsdk/hsdk-camera-imu.tgz');
    expect(read('new/vendor/hsdk/hsdk-graph.tgz')).toBe(read('host/hsdk-graph-1.0.0.tgz'));
  });

  test('runs its tests wherever they are, but not those of its packages', async () => {
    await hsdk('.', ['init', 'tested'], fromRegistry);
    make('tested/node_modules/tsx', { type: 'module' });
    write('tested/node_modules/tsx/index.js', '');
    write('tested/node_modules/tsx/own.test.ts', '');
    write(`${make('tested/src/a b', {})}/deep.test.ts`, 'process.exit(1)');
    const { code, stdout } = await ending(spawn('npm', ['test'], { cwd: join(folder, 'tested') }));
    const files = new Set(stdout.match(/\w+(?=\.test\.ts)/g));
    expect([code, files]).toEqual([1, new Set(['pipeline', 'deep'])]);
  });

  test('has version ranges if the command came from the registry', async () => {
    await hsdk('.', ['init', 'ranged'], fromRegistry);
    expect(JSON.parse(read('ranged/package.json')).dependencies['@hsdk/graph']).toMatch(/^\^\d/);
    expect(existsSync(join(folder, 'ranged/vendor'))).toBe(false);
  });

  test('gains a package, and then newer bytes under the same version', async () => {
    const peerDependencies = { '@hsdk/graph': '^1.0.0' };
    const project = make('old', JSON.stringify({ peerDependencies }, null, '\t'));
    expect(await hsdk(project, ['add', '@hsdk/camera-imu', 'graph'])).toMatchObject({ code: 0 });
    expect(JSON.parse(read('old/package.json'))).toMatchObject({
      peerDependencies,
      dependencies: { '@hsdk/camera-imu': 'file:vendor/hsdk/hsdk-camera-imu.tgz' },
      devDependencies: { '@hsdk/graph': 'file:vendor/hsdk/hsdk-graph.tgz' },
    });

    pack('graph', { description: 'newer' });
    expect(await hsdk('.', ['update', project])).toMatchObject({ code: 0 });
    expect(read('old/node_modules/@hsdk/graph/package.json')).toContain('newer');
    expect(read('old/package.json')).toMatch(/^\t\t"@hsdk\/cli"/m);
  });

  test.concurrent.each([
    ['typo', '{}', ['add', 'grahp'], /no @hsdk\/grahp here; did you mean graph/],
    ['flag', '{}', ['add', 'a&b'], /a&b is not the name/],
    ['broken', '{', ['add', 'graph'], /package.json is not JSON/],
    ['list', '[]', ['add', 'graph'], /package.json is not a JSON object/],
    ['none', '{}', ['update', 'absent'], /absent is no project.*\n.*hsdk init absent/],
    ['pnpm', '{}', ['add', 'graph'], /has pnpm-lock.yaml/],
  ])('is left alone after a mistake: %s', async (name, manifest, args, message) => {
    make(name, manifest);
    if (name === 'pnpm') write('pnpm/pnpm-lock.yaml', '');
    expect((await hsdk(name, args)).stderr).toMatch(message);
    expect(read(`${name}/package.json`)).toBe(manifest);
    expect(existsSync(join(folder, name, 'vendor'))).toBe(false);
  });

  test('is told to add a missing add-on from its tarballs', async () => {
    const { stderr } = await hsdk('.', ['info', write('a.mcap', '')]);
    expect(stderr).toMatch(/fix: npx hsdk add mcap\n$/);
  });

  test('is not made from tarballs that have gone', async () => {
    rmSync(join(folder, 'host/hsdk-cli-1.0.0.tgz'));
    expect((await hsdk('.', ['init', 'late'])).stderr).toMatch(/no longer in/);
    expect(existsSync(join(folder, 'late'))).toBe(false);
  });
});
