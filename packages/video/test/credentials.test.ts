import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { Graph, RealtimeClock } from '@hsdk/graph';
import { collectSamples } from '@hsdk/operators';
import { imageType, probeStream, VideoFile, VideoStream, VideoWriter } from '@hsdk/video';
import { describe, expect, onTestFinished, test } from 'vitest';
import { ffmpeg, missing, outcome, start } from './clips.ts';

const size = { width: 32, height: 32 };
const password = `it's a SECRET\\;,=[`;

/** A camera that wants a login. It notes each request, and the arguments of our children then. */
async function camera(body) {
  const requests = [];
  const server = createServer(({ url, headers }, response) => {
    if (!headers.authorization)
      return response.writeHead(401, { 'www-authenticate': 'Basic realm="a"' }).end();
    const listed = execFileSync('ps', ['-ww', '-A', '-o', 'ppid=,args='], { encoding: 'utf8' });
    const args = listed.split('\n').filter((line) => Number.parseInt(line, 10) === process.pid);
    requests.push({ url, headers, args: args.join('\n') });
    response.writeHead(body ? 200 : 404).end(body);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => server.close());
  const host = `127.0.0.1:${server.address().port}`;
  return { host, requests, source: `http://admin:${password}@${host}/SECRET?key=SECRET` };
}

async function watch(address) {
  const samples = [];
  const session = start((graph) => {
    const sink = graph.op(collectSamples(imageType(size), samples), 'sink');
    graph.addFlow(
      graph.op(VideoStream, 'camera', { ...size, ...address, backlog: 9 }).out,
      sink.in,
    );
  }, new RealtimeClock());
  return { ...(await outcome(session)), frames: samples.length };
}

const frames = (format) => ffmpeg(`-f lavfi -i testsrc2=s=32x32:r=10:d=0.5 ${format} -`);

describe.skipIf(missing)('credentials', () => {
  test.each([
    [
      'a format that is recognised',
      '-f h264',
      undefined,
      ['-headers', 'Key: SECRET\r\n', '-r', '10'],
    ],
    ['several headers', '-f mpegts', undefined, ['-headers', 'A: b\r\nKey: SECRET\r\n']],
    [
      'a format that must be named',
      '-pix_fmt gray -f rawvideo',
      'rawvideo',
      ['-s', '32x32', '-pixel_format', 'gray', '-headers', 'Key: SECRET'],
    ],
  ])('reach the camera and no argument, with %s', async (_, format, inputFormat, inputOptions) => {
    const { source, requests } = await camera(frames(format));
    expect(await watch({ source, inputFormat, inputOptions })).toMatchObject({
      state: 'completed',
      frames: 5,
    });
    const [{ url, headers, args }] = requests;
    expect([url, headers.key]).toEqual(['/SECRET?key=SECRET', 'SECRET']);
    expect(atob(headers.authorization.slice('Basic '.length))).toBe(`admin:${password}`);
    expect(args).toContain('ffmpeg');
    expect(args).not.toContain('SECRET');
  });

  test("are not among ffprobe's arguments", async () => {
    const { source, requests } = await camera(frames('-f mpegts'));
    expect(await probeStream({ source })).toMatchObject(size);
    expect(requests[0].args).toContain('ffprobe');
    expect(requests[0].args).not.toContain('SECRET');
  });

  test.each([
    ['a refusal', undefined, undefined, '404'],
    ['a refusal through a filter', undefined, 'mjpeg', '404'],
    [
      'a playlist',
      '#EXTM3U\n#EXT-X-TARGETDURATION:1\n#EXTINF:1,\na?OTHER\n#EXT-X-ENDLIST\n',
      'hls',
      'Invalid',
    ],
  ])('are not in what ffmpeg says of %s', async (_, body, inputFormat, reason) => {
    const { source, host } = await camera(body);
    const { message } = await probeStream({ source, inputFormat }).catch((error) => error);
    expect(message).toContain(`could not open http://${host}/…;`);
    expect(message).toContain(reason);
    expect(message).not.toMatch(/SECRET|OTHER|admin/);
  });

  test('a line break cannot add to the script, nor a decoder be chosen in vain', async () => {
    const { source } = await camera();
    await expect(probeStream({ source: `${source}\nfile a` })).rejects.toThrow('must be one line');
    const address = { source, inputFormat: 'mpegts', inputOptions: ['-c:v', 'h264'] };
    await expect(probeStream(address)).rejects.toThrow('leave out inputFormat');
  });
});

test.each([
  [VideoWriter, { path: 'rtmp://server/live/SECRET' }],
  [VideoWriter, { path: 'a.mp4', outputOptions: ['-f', 'flv', 'rtmp://server/live/SECRET'] }],
  [VideoFile, { path: new URL('rtmp://server/live/SECRET') }],
  [VideoFile, { path: 'a.m3u8', inputOptions: ['-referer', 'rtmp://server/SECRET'] }],
])('a URL that would be an argument is refused: %#', (Class, options) => {
  expect(() => new Graph('g').op(Class, 'it', { ...size, ...options })).toThrow(
    /VIDEO_OPTION_INVALID.* not "rtmp:\/\/server\/…"$/,
  );
});
