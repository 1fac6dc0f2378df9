import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { needsProgram } from '../../checks/needs.ts';
import { elsewhere, newFolder, write } from './rig/runs.ts';
import { writers } from './rig/writers.js';

const [ffmpeg, prlimit] = [needsProgram('ffmpeg'), needsProgram('prlimit')];
const overwrite = true;

/** A path to write, and the file that is in its way. */
function withOldFile(name, first) {
  const folder = newFolder();
  writeFileSync(join(folder, first), 'old');
  return [join(folder, name), join(folder, first)];
}

for (const [kind, { name, first = name, sink, failed, count }] of Object.entries(writers)) {
  describe.skipIf(sink === 'video' && ffmpeg.missing)(kind, () => {
    test('another process is kept off the path, until it is killed', async () => {
      const [path, file] = withOldFile(name, first);
      const other = elsewhere(kind, path, { overwrite, count: 1e5, announceAt: 3 });
      try {
        await other.announced();
        expect((await write(kind, path, { overwrite })).errors).toContain(
          `process ${other.child.pid}`,
        );
      } finally {
        other.child.kill('SIGKILL');
        await other.ended;
      }
      expect(readFileSync(file, 'latin1')).toBe('old');
      expect([(await write(kind, path, { overwrite })).state, count(path)]).toEqual([
        'completed',
        5,
      ]);
    });

    test.skipIf(prlimit.missing)('a full disk fails the run, and spares the old file', async () => {
      const [path, file] = withOldFile(name, first);
      const prefix = [prlimit.path, `--fsize=${first === name ? 10_000 : 100}`];
      const { code, stderr } = await elsewhere(kind, path, { overwrite, count: 150 }, { prefix })
        .ended;
      expect([code, stderr]).toEqual([1, expect.stringContaining(failed)]);
      expect(readFileSync(file, 'latin1')).toBe('old');
    });
  });
}
