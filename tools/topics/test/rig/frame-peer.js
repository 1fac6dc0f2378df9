// A camera, or a relay that retains its first frames, in a process of its own.
import { compile } from '@hsdk/compile';
import { runAsync } from '@hsdk/runtime';
import { camera, fill, relay } from './frames.js';

const { role, uri, transports, count, stallAt, onward, retain } = JSON.parse(process.argv[2]);
const never = new Promise(() => {});
const make = (out, n) => (n === stallAt ? never : fill(out, n));

function look(frame) {
  if (frame.data[0] < retain) frame.retain();
  return frame.data[0] === stallAt ? never : undefined;
}

const graph =
  role === 'camera' ? camera(uri, { count, make }) : relay(uri, { onward, retain, look });
const session = runAsync(compile(graph), { transports });
const state = await session.wait();
console.log(JSON.stringify({ state, topic: session.stats().operators.topic.topic }));
