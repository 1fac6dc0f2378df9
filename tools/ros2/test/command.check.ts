import { execFile } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { rosType } from '@hsdk/ros2';
import { afterAll, describe, expect, it, onTestFinished } from 'vitest';
import { andStay, lacksPeers, newTopic, peer, speak } from './rig.ts';

const folder = mkdtempSync(join(tmpdir(), 'hsdk-'));
afterAll(() => rmSync(folder, { recursive: true }));

const bin = fileURLToPath(new URL('../../../packages/cli/bin/hsdk.js', import.meta.url));
const options = { env: { ...process.env, HSDK_IPC_DIR: folder }, timeout: 50_000 };
const start = (...args) => promisify(execFile)(process.execPath, [bin, 'topic', ...args], options);
const hsdk = (...args) => start(...args).catch((error) => error);

describe.skipIf(lacksPeers)('hsdk topic', () => {
  it('lists a topic with its type and its ends', async () => {
    const topic = newTopic();
    peer('fastdds', 'pub', topic);
    peer('cyclone', 'sub', topic);
    const line = new RegExp(`^${topic} +sensor_msgs/msg/LaserScan +1 +1$`, 'm');
    await expect.poll(async () => (await hsdk('list')).stdout).toMatch(line);
  });

  it('echoes a common type with nothing but the name of its topic', async () => {
    const topic = newTopic();
    peer('fastdds', 'pub', topic, { count: 3, size: 2 }).send();
    const { stdout } = await hsdk('echo', topic, '--json', '-n', '2');
    expect(
      stdout
        .trim()
        .split('\n')
        .map((it) => JSON.parse(it)),
    ).toMatchObject([
      { sequence: 0, data: { header: { frame_id: 'laser' }, ranges: [0, 1] } },
      { sequence: 1, epochNs: expect.stringMatching(/000000001$/), data: { ranges: [1, 2] } },
    ]);
  });

  it('measures any type, and echoes it when given its definition', async () => {
    const topic = newTopic();
    const file = join(folder, 'Wheels.msg');
    writeFileSync(file, 'int32 ticks');
    speak(rosType('a/msg/Wheels', 'int32 ticks'), andStay([{ ticks: 7 }]), {
      topic,
      qos: 'latched',
    });
    const [hz, refused, echo] = await Promise.all([
      hsdk('hz', topic, '--json', '-n', '1'),
      hsdk('echo', topic),
      hsdk('echo', topic, '--definition', file, '-n', '1'),
    ]);
    expect(hz.stdout).toContain('"samples":1,"rateHz":null,"bytes":8');
    expect(refused.stderr).toContain('a/msg/Wheels, which is no common type');
    expect(echo.stdout).toContain('{"ticks":7}');
  });

  it('says so when frames overrun a small socket buffer', async () => {
    const topic = newTopic();
    const CYCLONEDDS_URI = process.env.CYCLONEDDS_URI.replace('32MiB', '16KiB');
    const hz = execFile(process.execPath, [bin, 'topic', 'hz', topic], {
      env: { ...options.env, CYCLONEDDS_URI },
    });
    onTestFinished(() => void hz.kill('SIGKILL'));
    let log = '';
    hz.stderr.on('data', (text) => {
      log += text;
    });
    peer('cyclone', 'film', topic, { count: 20, size: 1080, qos: '' });
    await expect.poll(() => log).toMatch(/ROS_PACKETS_DROPPED.*net\.core\.rmem_max/s);
  });

  it('ends at Ctrl-C while it waits for a publisher', async () => {
    const running = start('hz', newTopic());
    running.child.stdout.once('data', () => running.child.kill('SIGINT'));
    await expect(running).rejects.toMatchObject({ code: 130 });
  });
});
