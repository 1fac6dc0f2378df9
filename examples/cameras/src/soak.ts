import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';
import { Command } from 'commander';
import { serveCameras } from './demo-cameras.ts';

const { model, demo, minutes } = new Command('soak')
  .description("Run the site with one viewer, and check that its delay and memory don't grow.")
  .requiredOption('--model <file>', "UltraFace's version-RFB-320.onnx")
  .requiredOption('--demo <video>', 'the file to serve as three cameras')
  .option('--minutes <n>', 'how long to run', Number, 20)
  .parse()
  .opts<{ model: string; demo: string; minutes: number }>();

/** The resident memory of a process, and of its children, in MiB. */
function memoryOf(pid: number): { site: number; ffmpeg: number } {
  const sum = (option: string): number =>
    execFileSync('ps', ['-o', 'rss=', option, `${pid}`], { encoding: 'utf8' })
      .split('\n')
      .reduce((total, kib) => total + Number(kib) / 1024, 0);
  return { site: sum('--pid'), ffmpeg: sum('--ppid') };
}

function quantile(values: readonly number[], share: number): number {
  return Math.round(values.toSorted((a, b) => a - b)[Math.floor(values.length * share)]);
}

let serial = 0;

/** Asks for pictures as the page does, and gives each one's age on arrival, in milliseconds. */
async function nextDelays(url: string): Promise<number[]> {
  const body = Buffer.from(await (await fetch(`${url}pictures?after=${serial}`)).arrayBuffer());
  const head: { serial: number; streams: { capturedMs?: number }[] } = JSON.parse(
    body.toString('utf8', 0, body.indexOf('\n')),
  );
  serial = head.serial;
  return head.streams.flatMap(({ capturedMs }) => (capturedMs ? Date.now() - capturedMs : []));
}

/** Watches for a while, and prints and gives the medians. */
async function watch(url: string, pid: number, spanMs: number) {
  const [began, delays, memory] = [performance.now(), [] as number[], [memoryOf(pid)]];
  while (performance.now() - began < spanMs) {
    delays.push(...(await nextDelays(url)));
    if (performance.now() - began > memory.length * 2000) memory.push(memoryOf(pid));
  }
  const median = (key: 'site' | 'ffmpeg'): number =>
    quantile(
      memory.map((it) => it[key]),
      0.5,
    );
  const [delay, site, ffmpeg] = [quantile(delays, 0.5), median('site'), median('ffmpeg')];
  const pictures = `${delays.length} pictures, delay p50 ${delay} ms, p99 ${quantile(delays, 0.99)} ms`;
  console.log(`${pictures}; site ${site} MiB, its ffmpegs ${ffmpeg} MiB`);
  return { delay, memory: site + ffmpeg };
}

const out = mkdtempSync(join(tmpdir(), 'hsdk-cameras-'));
const sources = Object.values(await serveCameras(demo));
const main = fileURLToPath(new URL('main.js', import.meta.url));
const site = spawn(process.execPath, [main, ...sources, '--model', model, '--out', out], {
  stdio: ['ignore', 'inherit', 'pipe'],
});
const ended = once(site, 'close');
try {
  const url = await new Promise<string>((resolve, reject) => {
    const log = createInterface({ input: site.stderr });
    log.on('close', () => reject(new Error('the site did not start')));
    log.on('line', (line) => {
      const address = /live view is at (\S+)/.exec(line)?.[1];
      if (address) resolve(address);
      else if (!/^\[hsdk info]|camera3-camera$/.test(line)) console.error(line);
    });
  });
  const tenths = [];
  for (let i = 0; i < 10; i++) tenths.push(await watch(url, site.pid as number, minutes * 6000));
  const [early, last] = [tenths[2], tenths[9]];
  const isFlat = last.delay <= early.delay + 50 && last.memory <= early.memory * 1.05;
  console.log(isFlat ? 'flat' : 'NOT flat: the delay grew by over 50 ms, or memory by over 5%');
  process.exitCode = isFlat ? 0 : 1;
} finally {
  site.kill('SIGINT');
  await ended;
  rmSync(out, { recursive: true });
}
