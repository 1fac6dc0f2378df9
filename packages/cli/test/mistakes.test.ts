import { describe, expect, test } from 'vitest';
import { hsdk, write } from './hsdk.ts';

write('broken.js', '\nlet = = 1; export {};');
const module = (name: string, source: string) => ['check', write(name, source)];

describe.concurrent('a mistake is named, with no stack trace of ours', () => {
  test.each([
    [['run', 'count'], 2, /no file count; did you mean count.ts\?/],
    [['run', 'count.ts', '--duration', 'soon'], 2, /as in 500ms or 10s/],
    [['run', 'count.ts', '--arg', 'limt=2'], 2, /not read --arg limt; did you mean 'limit'/],
    [['rnu'], 2, /Did you mean run/],
    [['explain', 'deadlock'], 2, /did you mean RUNTIME_DEADLOCK/],
    [['demo', '--imu', 'no.csv', '--frames', 'no.txt'], 1, /no.csv: no such file/],
    [['run', 'count.ts', '--set', 'print.gian=2'], 2, /--set print.gian: .*did you mean.*gain/],
    [['run', 'count.ts', '--config', write('b.yaml', '\nprint: { gain: x }')], 1, /b.yaml:2: /],
    [['run', 'count.ts', '--arg', 'fault=twice'], 1, /^count.ts:11:\d+: error GRAPH_FLOW_DUP/],
    [module('typo.ts', '\nconst a: = 1;'), 1, /^typo.ts:2:10: error: Unexpected "="/],
    [module('nested.js', "import './broken.js';"), 1, /^broken.js:2:\d+: error: /],
    [module('bare.ts', 'export const a = 1;'), 1, /default export of bare.ts is undefined/],
    [module('name.ts', "import { Grf } from '@hsdk/graph'; Grf;"), 1, /name.ts: .*named 'Grf'/],
    [module('add.ts', "import '@hsdk/absent/x';"), 1, /fix: npm install @hsdk\/absent\n/],
    [module('hang.js', 'export default () => new Promise(() => {});'), 1, /can never happen/],
  ])('hsdk %j', async (args, exitCode, message) => {
    const { code, stderr } = await hsdk(...args);
    expect(stderr).toMatch(message);
    expect(stderr).not.toMatch(/^\s+at |node_modules|\/dist\//m);
    expect(code).toBe(exitCode);
  });

  test.each([
    ['spread', '({ a, ...rest }) => build(rest)', /^$/],
    ['cloned', '(args) => build(structuredClone(args))', /^$/],
    ['later', '(args) => build({ read: () => args.limt })', /^$/],
    ['forwarded', '(args) => build(args)', /^warning: forwarded.js does not read --arg limt/],
  ])('an argument is not refused if it is %s', async (name, compose, message) => {
    const source = `import build from './count.ts'; export default ${compose};`;
    const { code, stderr } = await hsdk(...module(`${name}.js`, source), '--arg', 'limt=2');
    expect(stderr.replace('loading\n', '')).toMatch(message);
    expect(code).toBe(0);
  });

  test('under --json it is on stdout too', async () => {
    const { stdout } = await hsdk('check', 'count.ts', '--arg', 'fault=twice', '--json');
    const error = { token: 'GRAPH_FLOW_DUPLICATE', location: { line: 11 } };
    expect(JSON.parse(stdout)).toMatchObject({ ok: false, error });
  });
});
