import { compile } from '@hsdk/compile';
import { setAutomaticDiagnosticLoggingEnabled } from '@hsdk/diagnostics';
import { loadGraph, runAsync } from '@hsdk/runtime';
import { serveMetrics } from '@hsdk/service';
import { expect, onTestFinished, test, vi } from 'vitest';

setAutomaticDiagnosticLoggingEnabled(false);

/** Runs the site, in which each fault lasts while its switch is on. */
async function site(args = {}) {
  const switches = new Int32Array(new SharedArrayBuffer(20));
  const plan = compile(
    await loadGraph(new URL('./site.js', import.meta.url), { switches, ...args }),
  );
  const metrics = await serveMetrics(plan, { patience: 200e6 });
  const session = metrics.attach(runAsync(plan, { observers: [metrics.observer] }));
  onTestFinished(async () => {
    switches.fill(0);
    session.requestStop();
    await session.wait();
    await metrics.close();
  });
  const get = async (path) => {
    const response = await fetch(metrics.url + path);
    return `${response.status} ${await response.text()}`;
  };
  const until = (path, pattern) =>
    vi.waitFor(async () => expect(await get(path)).toMatch(pattern), {
      timeout: 30_000,
      interval: 40,
    });
  return { switches, session, metrics, get, until };
}

test("the metrics are the run's own counts, and show no payload", async () => {
  const { session, metrics, get, until } = await site();
  await until('/metrics', /hsdk_latency_seconds_count\{[^}]*input="join.a"/);
  session.requestStop();
  await session.wait();
  const text = await get('/metrics');
  const { operators, inputs } = session.stats();
  const series = (name, labels) =>
    Number(new RegExp(`^hsdk_${name}\\{${labels}.*\\} (.+)$`, 'm').exec(text)?.[1]);
  expect(metrics.url).toMatch(/^http:\/\/127\.0\.0\.1:/);
  expect(series('activations_total', 'operator="join"')).toBe(operators.join.activations);
  expect(series('compute_seconds_bucket', 'operator="join",le="\\+Inf"')).toBe(
    operators.join.activations,
  );
  expect(series('dropped_total', 'input="join.a",reason="unmatched"')).toBe(
    inputs['join.a'].dropped.unmatched,
  );
  expect(series('queue_depth', 'input="join.a"')).toBe(4);
  expect(text).toContain('graph="a \\"site\\""');
  expect(text).not.toContain('424242424');
  expect(await get('/healthz')).toBe('503 The run has ended: stopped.\n');
  expect(await get('/')).toMatch(/^404/);
});

test('a scrape of many pieces has each series once, on a line of its own', async () => {
  const { metrics, until } = await site({ sensors: 60 });
  await until('/metrics', /hsdk_compute_seconds_count\{operator="sensor59"/);
  const text = await (await fetch(`${metrics.url}/metrics`)).text();
  const lines = text.split('\n').filter((line) => /^[^#]/.test(line));
  expect(text.length).toBeGreaterThan(2 ** 16);
  expect(lines.filter((line) => !/^\w+\{(\w+="([^"\\]|\\.)*",?)+\} \S+$/.test(line))).toEqual([]);
  expect(new Set(lines.map((line) => line.split('} ')[0])).size).toBe(lines.length);
  expect(lines.filter((line) => line.includes('operator="sensor59",le='))).toHaveLength(22);
  expect(text).toContain('\nprocess_cpu_seconds_total{');
});

test.each([
  ['join is starved: .*join.b', 0, {}],
  ['join is hung', 1, {}],
  ['join is hung', 2, { onWorker: true }],
  ['sensor is disconnected', 3, {}],
  ['join is failing: its last \\d+ activations', 4, {}],
])('the health check fails while %s (switch %i), and recovers', async (problem, fault, args) => {
  const { switches, until } = await site(args);
  await until('/healthz', /^200 ok/);
  switches[fault] = 1;
  await until('/healthz', new RegExp(`^503 [^]*${problem}`));
  await until('/metrics', new RegExp(`hsdk_healthy\\{operator="${problem.split(' ')[0]}".*\\} 0`));
  switches[fault] = 0;
  await until('/healthz', /^200 ok/);
});

test('the metrics count the activations that failed under a restart policy', async () => {
  const { switches, session, get, until } = await site({ onWorker: true });
  switches[4] = 1;
  await until('/metrics', /hsdk_failures_total\{operator="join".*\} [1-9]/);
  session.requestStop();
  await session.wait();
  const { failures } = session.stats().operators.join;
  expect(await get('/metrics')).toMatch(
    new RegExp(`hsdk_failures_total\\{operator="join".*\\} ${failures}\n`),
  );
});

test('a port that is taken is named', async () => {
  const { metrics } = await site();
  const port = Number(new URL(metrics.url).port);
  const plan = compile(await loadGraph(new URL('./site.js', import.meta.url), {}));
  await expect(serveMetrics(plan, { port })).rejects.toThrow('METRICS_PORT_UNAVAILABLE');
});
