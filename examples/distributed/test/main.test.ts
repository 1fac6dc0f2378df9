import { execFile } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { test } from 'vitest';
import { needsNatsServer } from '../../../tools/checks/nats-server.ts';

const main = fileURLToPath(new URL('../dist/main.js', import.meta.url));
const transports = needsNatsServer().missing ? ['ipc'] : ['ipc', 'nats'];

test.concurrent.for(transports)(
  'fuses each range with its odometry over %s',
  async (transport, { expect, onTestFinished }) => {
    const HSDK_IPC_DIR = mkdtempSync(join(tmpdir(), 'hsdk-'));
    onTestFinished(() => rmSync(HSDK_IPC_DIR, { recursive: true }));
    const { stdout } = await promisify(execFile)(process.execPath, [main, transport], {
      env: { ...process.env, HSDK_IPC_DIR },
    });
    const lines = stdout.trimEnd().split('\n');
    expect(lines.map((line) => line.split(':')[0])).toEqual(
      Array.from(
        { length: 10 },
        (_, scan) => `wall at 10.00 m, ${(10 - 0.8 * scan).toFixed(2)} m ahead`,
      ),
    );
    expect(lines.at(-1)).toMatch(/at most 3.8 m\/s$/);
  },
);
