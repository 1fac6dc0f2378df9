import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import { describe, expect, test, vi } from 'vitest';

const program = `${import.meta.dirname}/fixtures/program.mjs`;
const watchdog = `${import.meta.dirname}/fixtures/watchdog.mjs`;

/** Starts the program, sends it signals `gapMs` apart once it runs, and waits for it to exit by itself. */
async function signalled(mode, signals, gapMs = 0) {
  const child = spawn(process.execPath, [mode === 'watchdog' ? watchdog : program, mode]);
  const closed = once(child, 'close');
  let output = '';
  for (const stream of [child.stdout, child.stderr])
    stream.on('data', (chunk) => {
      output += chunk;
    });
  await once(child.stdout, 'data');
  for (const signal of signals) {
    child.kill(signal);
    if (gapMs === 0) continue;
    await vi.waitFor(() => expect(output).toContain('RUNTIME_MANAGED_SIGNAL_RECEIVED'), 30_000);
    await new Promise((resolve) => setTimeout(resolve, gapMs));
  }
  const [code, signal] = await closed;
  return { end: code ?? signal, output };
}

describe.concurrent('signals', () => {
  test.each([[['SIGINT']], [['SIGTERM']], [['SIGINT', 'SIGINT']]])(
    '%s at one moment drains and exits',
    async (signals) => {
      const { end, output } = await signalled('slow', signals);
      expect(output).toContain('RUNTIME_MANAGED_SIGNAL_RECEIVED');
      expect(output).toContain('lost 0');
      expect(end).toBe(130);
    },
  );

  test('a second Ctrl-C ends the process at once', async () => {
    const { end, output } = await signalled('hang', ['SIGINT', 'SIGINT'], 300);
    expect(output).toContain('RUNTIME_MANAGED_SIGNAL_ESCALATED');
    expect(end).toBe('SIGINT');
  });

  test('a hung callback is named', async () => {
    const { end, output } = await signalled('hang', ['SIGINT']);
    expect(output).toMatch(/RUNTIME_CALLBACK_HUNG at .*sink/);
    expect(end).toBe(1);
  });

  test('a watchdog gives its safe command, though a stuck planner keeps the run from draining', async () => {
    const { end, output } = await signalled('watchdog', ['SIGINT']);
    expect(output).toMatch(/RUNTIME_DRAIN_TIMED_OUT.*1 at planner.in/s);
    expect([end, output.match(/motor \d/g).at(-1)]).toEqual([130, 'motor 0']);
  });

  test('callerManaged leaves the signal alone', async () => {
    expect((await signalled('unmanaged', ['SIGINT'])).end).toBe('SIGINT');
  });

  test('a worker cannot manage signals', async () => {
    const worker = new Worker(program, { stdout: true, stderr: true });
    expect((await worker.stderr.toArray()).join('')).toContain(
      'RUNTIME_MANAGED_SIGNAL_DOMAIN_REQUIRED',
    );
  });
});
