import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { compile } from '@hsdk/compile';
import { Graph, SimulatedClock } from '@hsdk/graph';
import { openBag } from '@hsdk/mcap';
import { collect } from '@hsdk/operators';
import { run } from '@hsdk/runtime';
import { expect, onTestFinished, test, vi } from 'vitest';
import autopilot from '../dist/autopilot.js';
import record from '../dist/record.js';
import { CMD_VEL } from '../dist/topics.js';

async function commandsIn(path) {
  const bag = await openBag(path);
  const commands = [];
  const graph = new Graph('read', { defaultClock: new SimulatedClock() });
  const source = graph.op(bag.source({ twist: bag.topic('/cmd_vel', CMD_VEL.message) }), 'bag');
  graph.addFlow(source.out.twist, graph.op(collect(CMD_VEL.message, commands), 'collect').in);
  expect(await run(compile(graph))).toBe(0);
  return commands;
}

test('on the bag of a drive, the autopilot gives the commands that it gave then', async () => {
  vi.spyOn(console, 'log').mockImplementation(() => {});
  const folder = mkdtempSync(join(tmpdir(), 'hsdk-ros2-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const [bag, out] = [join(folder, 'drive'), join(folder, 'commands')];

  const clocks = { default: new SimulatedClock() };
  expect(await run(compile(record({ bag })), { clocks })).toBe(0);
  expect(await run(compile(await autopilot({ bag, out })))).toBe(0);

  const [recorded, again] = [await commandsIn(bag), await commandsIn(out)];
  expect(recorded.length).toBeGreaterThan(500);
  for (const [index, { linear, angular }] of recorded.entries()) {
    expect(again[index].linear.x).toBeCloseTo(linear.x, 3);
    expect(again[index].angular.z).toBeCloseTo(angular.z, 3);
  }
  expect(again.at(-1)).toEqual(CMD_VEL.message.create());
});
