import { execFile } from 'node:child_process';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { afterAll, describe, expect, test } from 'vitest';
import { needsProgram } from '../../../tools/checks/needs.ts';
import { bin, folder, write } from './hsdk.ts';

const program = needsProgram('tmux');
const poll = { timeout: 30_000, interval: 100 };

async function tmux(...args: string[]): Promise<string> {
  const own = ['-u', '-f', '/dev/null', '-S', join(folder, 'tmux')];
  const env = { PATH: process.env.PATH };
  return (await promisify(execFile)(program.path, [...own, ...args], { env })).stdout;
}

/** Runs the command on a terminal of its own, and gives a way to read all that it shows. */
async function open(name: string, variables: string[], args: string[]) {
  const command = ['env', ...variables, process.execPath, bin, ...args];
  // Not by tmux -c, which takes a format: `#S` in the folder's random name would be the session's.
  const script = 'cd "$0"; trap : INT; "$@"; echo "exit $?"; read line';
  await tmux(
    'new',
    '-d',
    '-s',
    name,
    '-x',
    '100',
    '-y',
    '20',
    'sh',
    '-c',
    script,
    folder,
    ...command,
  );
  return (...flags: string[]) => tmux('capture-pane', '-p', '-S', '-', '-t', name, ...flags);
}

describe.skipIf(program.missing)('on a terminal', () => {
  afterAll(() => tmux('kill-server'));

  test("the table shows a file's progress, erases none of the output, and is gone at the end", async () => {
    const rows = Array.from({ length: 2000 }, (_, index) => `${index * 50_000_000},${index}`);
    write('log.csv', ['timestamp [ns],n', ...rows].join('\n'));
    const pipeline = write(
      'play.js',
      `import { csvSource } from '@hsdk/csv';
       import { Graph, PlaybackClock, t } from '@hsdk/graph';
       import { map } from '@hsdk/operators';
       const Row = t.struct('Row', { n: t.u32 });
       const Show = map(Row, t.u32, ({ n }) => (console.log('row ' + n), n));
       export default () => {
         const graph = new Graph('play', { defaultClock: new PlaybackClock({ speed: 1 }) });
         const log = graph.op(csvSource(Row), 'log', { path: 'log.csv' });
         graph.addFlow(log.out, graph.op(Show, 'show').in);
         return graph;
       };`.replace('@hsdk/csv', import.meta.resolve('../../csv/dist/index.js')),
    );
    const screen = await open('live', [], ['run', pipeline]);
    await expect
      .poll(screen, poll)
      .toMatch(/^log +running +\d+ +[\d.]+ Hz +0 +[█░]{10} [1-9]\d?%$/m);
    expect(await screen('-e')).toContain('\u001b[');
    await tmux('send-keys', '-t', 'live', 'C-c');
    await expect.poll(screen, poll).toContain('exit 130');

    const text = await screen();
    const shown = [...text.matchAll(/row (\d+)$/gm)].map(([, n]) => Number(n));
    expect(shown).toEqual([...Array(Number(/^show +(\d+)$/m.exec(text)?.[1])).keys()]);
    expect(text).not.toContain('running');
  });

  test('NO_COLOR takes the colour away', async () => {
    const screen = await open('plain', ['NO_COLOR=1'], ['run', 'absent.ts']);
    await expect.poll(screen, poll).toContain('exit 2');
    expect(await screen('-e')).toMatch(/^error: there is no file absent.ts/);
  });
});
