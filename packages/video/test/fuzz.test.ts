import { describe, expect, test } from 'vitest';
import { fuzz, mutateJson, mutateText } from '../../../tools/checks/fuzz/fuzz.ts';
import { needsProgram } from '../../../tools/checks/needs.ts';
import { report } from './readers.js';

const module = new URL('readers.js', import.meta.url);

describe.skipIf(needsProgram('sh').missing)('whatever is printed', () => {
  test('by ffprobe gives a usable size, rate and length, or a refusal', async () => {
    const stream = {
      ...{ width: 64, height: 48, sample_aspect_ratio: '16:15' },
      ...{ avg_frame_rate: '0/0', r_frame_rate: '30000/1001', side_data_list: [{ rotation: -90 }] },
    };
    const valid = [
      JSON.stringify({ frames: [{}], streams: [stream], format: { duration: '1.5' } }),
    ];
    const counts = await fuzz({ module, reader: 'report', valid, mutate: mutateJson, cases: 40 });
    expect(Math.min(counts.accepted, counts.refused)).toBeGreaterThan(0);
  });

  test("by ffprobe, a stream's 90 kHz clock is not taken for its frame rate", async () => {
    const stream = { width: 64, height: 48, avg_frame_rate: '0/0', r_frame_rate: '90000/1' };
    expect(await report(JSON.stringify({ streams: [stream] }))).toEqual({ width: 64, height: 48 });
  });

  test('by ffmpeg gives frames, or a short refusal', async () => {
    const stamps = 'frame:0 pts:0 pts_time:0\nhsdk=1\nframe:1 pts:40000000 pts_time:0.04\nhsdk=1\n';
    const said = '[h264 @ 0xaaaa] cannot read rtsp://user:secret@camera/a?b=c: it ended\n';
    const mutate = (valid, random) =>
      random.below(3) === 0
        ? { ...valid, said: mutateText(said, random) }
        : { ...valid, stamps: mutateText(stamps, random) };
    const valid = [{ stamps, said: '' }];
    const counts = await fuzz({ module, reader: 'stamps', valid, mutate, cases: 25 });
    expect(Math.min(counts.accepted, counts.refused)).toBeGreaterThan(0);
  });
});
