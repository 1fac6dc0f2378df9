import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { compile } from '@hsdk/compile';
import { openTrace } from '@hsdk/inspector';
import { openRecording, recorder } from '@hsdk/mcap';
import { loadGraph, runAsync } from '@hsdk/runtime';

function framesIn(path) {
  const args = '-v error -count_packets -show_entries stream=nb_read_packets -of csv=p=0';
  return Number.parseInt(execFileSync('ffprobe', [...args.split(' '), path]), 10);
}

const video = { sink: 'video', exists: 'VIDEO_OUTPUT_EXISTS', failed: 'VIDEO_ENCODE_FAILED' };

/** Everything that writes a file in a run. `count` reads back how many frames a file has. */
export const writers = {
  csv: {
    name: 'out.csv',
    sink: 'csv',
    exists: 'CSV_OUTPUT_EXISTS',
    failed: 'CSV_WRITE_FAILED',
    count: (path) => readFileSync(path, 'utf8').match(/,12345\n/g).length,
  },
  video: { ...video, name: 'out.mp4', count: framesIn },
  images: { ...video, name: 'out%03d.png', first: 'out001.png', count: framesIn },
  recording: {
    name: 'out.mcap',
    exists: 'RECORDING_FILE_EXISTS',
    failed: 'RECORDING_WRITE_FAILED',
    attach: (_, path, overwrite) => ({ observer: recorder(path, { overwrite }) }),
    count: (path) => [...openRecording(path).samples()].length,
  },
  trace: {
    name: 'out.json',
    exists: 'TRACE_FILE_UNAVAILABLE',
    failed: 'TRACE_FILE_UNAVAILABLE',
    attach: (plan, path, overwrite) => openTrace(plan, path, { overwrite }),
    count: (path) => JSON.parse(readFileSync(path)).filter(({ cat }) => cat === 'compute').length,
  },
};

/** Starts a run with a writer for each of `paths`. `ended` gives its state and its errors as text. */
export async function start(kind, paths, args = {}) {
  const { sink, attach } = writers[kind];
  const url = new URL('./graph.js', import.meta.url);
  const plan = compile(await loadGraph(url, { ...args, sink, paths }));
  const attached = [];
  const close = (errors) => {
    for (const it of attached) {
      try {
        it.close?.();
      } catch (error) {
        errors.push(error.message);
      }
    }
    return errors.join('\n');
  };
  try {
    for (const path of attach ? paths : []) attached.push(attach(plan, path, args.overwrite));
  } catch (error) {
    return { ended: Promise.resolve({ state: 'failed', errors: close([error.message]) }) };
  }
  const observers = attached.map(({ observer }) => observer);
  const session = runAsync(plan, {
    observers,
    duration: args.duration,
    signalPolicy: args.signals,
  });
  const ended = session.wait().then((state) => {
    const records = session.diagnostics().filter(({ severity }) => severity === 'error');
    const errors = close(records.map(({ token, detail }) => `${token} ${detail?.error?.message}`));
    return { state: errors ? 'failed' : state, errors };
  });
  return { session, ended };
}
