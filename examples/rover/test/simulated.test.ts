import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { compile } from '@hsdk/compile';
import { setLogSink } from '@hsdk/diagnostics';
import { ms, SimulatedClock, seconds } from '@hsdk/graph';
import { recorder, replay } from '@hsdk/mcap';
import { collect } from '@hsdk/operators';
import { runAsync } from '@hsdk/runtime';
import { afterAll, expect, test, vi } from 'vitest';
import { STOP, Truth } from '../dist/payloads.js';
import { buildRover } from '../dist/rover.js';
import { distance, GOAL, ROCK, ROVER_RADIUS } from '../dist/world.js';

const folder = mkdtempSync(join(tmpdir(), 'hsdk-rover-'));
afterAll(() => rmSync(folder, { recursive: true }));
vi.spyOn(console, 'log').mockImplementation(() => {});

/** Drives in simulated time. Whatever goes wrong, the rover must keep clear of the rock and end at rest. */
async function drive(args = {}, options = {}) {
  const warnings = [];
  const log = (...parts) => void warnings.push(parts.at(-1));
  setLogSink({ trace() {}, debug() {}, info() {}, warn: log, error: log, fatal: log });

  const { graph, robot } = buildRover(args);
  const path = [];
  graph.addFlow(robot.truth, graph.op(collect(Truth, path), 'path').in);
  const plan = compile(graph);
  const clocks = { default: new SimulatedClock() };
  const session = runAsync(plan, { clocks, duration: seconds(8), ...options });
  expect(await session.wait()).toBe('requestedCompleted');

  expect(Math.min(...path.map(({ pose }) => distance(pose, ROCK)))).toBeGreaterThan(
    ROCK.radius + ROVER_RADIUS,
  );
  expect(path.at(-1).velocity).toEqual(STOP);
  return {
    plan,
    warnings,
    lost: session.stats().lost,
    arrived: distance(path.at(-1).pose, GOAL) < 0.3,
    // The plant gives 400 samples a second.
    stoppedAt: path.findLastIndex(({ velocity }) => velocity.speed !== 0) / 400,
  };
}

test('it reaches its goal round the rock, and draws its path', async () => {
  const svg = join(folder, 'path.svg');
  expect(await drive({ svg })).toMatchObject({ arrived: true, lost: 0, warnings: [] });
  const [, points] = readFileSync(svg, 'utf8').match(/<polyline points="([^"]*)"/);
  const [x, y] = points.split(' ').at(-1).split(',').map(Number);
  expect(distance({ x: x / 100, y: -y / 100 }, GOAL)).toBeLessThan(0.3);
});

test.each(['gps', 'imu'])('it goes on without its %s', async (dead) => {
  expect(await drive({ dead })).toMatchObject({ arrived: true, warnings: [] });
});

test.each([
  [{ dead: 'wheels' }, 0.15, 'the controller is silent'],
  [{ dead: 'lidar' }, 0.4, 'the controller is silent'],
  [{ dead: 'button' }, 0.1, 'the emergency stop is silent'],
  [{ press: true }, 0.01, 'the emergency stop is pressed'],
])('after %o at two seconds, it stops within %d s', async (args, limit, reason) => {
  const { stoppedAt, warnings } = await drive(args, { duration: seconds(4) });
  expect(stoppedAt).toBeGreaterThanOrEqual(2);
  expect(stoppedAt).toBeLessThan(2 + limit);
  expect(warnings).toContain(`stopping, since ${reason}`);
});

const plannerTakes = (cost) => ({ simulatedCost: { 'autopilot/planner': cost } });

test('a planner that takes 80 ms is quick enough', async () => {
  expect(await drive({}, plannerTakes(ms(80)))).toMatchObject({ arrived: true, warnings: [] });
});

test('it stops when the planner hangs', async () => {
  const cost = (time) => (time < seconds(2) ? ms(80) : seconds(60));
  const { stoppedAt } = await drive({}, { ...plannerTakes(cost), duration: seconds(4) });
  expect(stoppedAt).toBeGreaterThan(2);
  expect(stoppedAt).toBeLessThan(2.4);
});

test('it goes on when the planner comes back', async () => {
  const cost = (time) => (time === seconds(2) ? seconds(1) : ms(80));
  const warnings = ['stopping, since the controller is silent'];
  expect(await drive({}, plannerTakes(cost))).toMatchObject({ arrived: true, warnings });
});

test('a drain in mid-drive leaves it at rest, and the run replays exactly', async () => {
  const file = join(folder, 'drive.mcap');
  const { plan, stoppedAt } = await drive(
    {},
    { duration: seconds(1), observers: [recorder(file)] },
  );
  expect(stoppedAt).toBeCloseTo(1, 1);
  expect(await replay(file, plan)).toMatchObject({ outcome: 'identical' });
});

test('an unknown part is refused', () => {
  expect(() => buildRover({ dead: 'sonar' })).toThrow(/one of imu, wheels, .*; got sonar/);
});
