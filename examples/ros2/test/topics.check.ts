import { fileURLToPath } from 'node:url';
import { LOOPBACK_ENV } from '@hsdk/ros2-checks';
import { describe, expect, test } from 'vitest';
import { needsProgram } from '../../../tools/checks/needs.ts';
import { HSDK, lastReport, programs, STANDS_STILL } from '../../rover/test/program.ts';

const pipeline = (name) => fileURLToPath(new URL(`../src/${name}.ts`, import.meta.url));

function nodes(context) {
  const start = programs(context, { ...LOOPBACK_ENV, ROS_DOMAIN_ID: '88' });
  return (name) => start(HSDK, 'run', pipeline(name), '-q');
}

// Cyclone's compiler comes with its library.
describe.skipIf(needsProgram('idlc').missing)('over ROS topics', () => {
  test('the rover reaches its goal', async (context) => {
    const start = nodes(context);
    const [robot, autopilot] = [start('robot'), start('autopilot')];
    const { code, output } = await robot.ended;
    expect(code, output).toBe(0);
    expect(lastReport(output)).toContain('arrived');

    autopilot.child.kill('SIGINT');
    const ended = await autopilot.ended;
    expect(ended.code, ended.output).toBe(130);
  });

  test('it stops when its autopilot is killed', async (context) => {
    const start = nodes(context);
    const [robot, autopilot] = [start('robot'), start('autopilot')];
    await robot.prints(/driving/);
    autopilot.child.kill('SIGKILL');
    await robot.prints(STANDS_STILL);
    robot.child.kill('SIGINT');
    const { code, output } = await robot.ended;
    expect(code, output).toBe(130);
    expect(lastReport(output)).toContain('standing');
  });
});
