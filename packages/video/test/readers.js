// What the fuzzer runs. Node loads it as it stands, in a process of its own.
import { ok } from 'node:assert/strict';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { compile } from '@hsdk/compile';
import { RuntimeError } from '@hsdk/diagnostics';
import { Graph, SimulatedClock } from '@hsdk/graph';
import { runAsync } from '@hsdk/runtime';
import { probeVideo, VideoFile } from '@hsdk/video';

const { PATH } = process.env;

/** Calls `use` while `program` is a script, which runs beside some files. */
async function withStandIn(program, script, files, use) {
  const folder = mkdtempSync(join(tmpdir(), 'hsdk-video-'));
  try {
    for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text);
    writeFileSync(join(folder, program), `#!/bin/sh\ncd "\${0%/*}"\n${script}`, { mode: 0o755 });
    process.env.PATH = folder + delimiter + PATH;
    return await use();
  } finally {
    rmSync(folder, { recursive: true });
  }
}

/** Probes with an ffprobe that answers with this text. */
export const report = (json) =>
  withStandIn('ffprobe', 'exec cat json', { json }, async () => {
    const { width, height, rate, duration } = await probeVideo('a.mp4');
    ok([width, height].every((side) => Number.isInteger(side) && side > 0));
    ok(rate === undefined || (rate.hz > 0 && Number.isFinite(rate.hz)));
    ok(duration === undefined || (duration >= 0 && Number.isFinite(duration)));
    return { width, height, rate, duration };
  });

/** Decodes with an ffmpeg that prints these stamps and complaints, and gives two frames. */
export const stamps = (files) =>
  withStandIn(
    'ffmpeg',
    'printf ab; exec >&-; cat said >&2; exec cat stamps >&3',
    files,
    async () => {
      const graph = new Graph('g', { defaultClock: new SimulatedClock() });
      graph.op(VideoFile, 'file', { path: 'a.mp4', width: 1, height: 1, format: 'gray' });
      const session = runAsync(compile(graph));
      if ((await session.wait()) === 'completed') return;
      const { message, token } = session.diagnostics().find((it) => it.detail?.error).detail.error;
      ok(token?.startsWith('VIDEO_') && message.length < 3000, message);
      throw new RuntimeError('Failure', message, { token });
    },
  );
