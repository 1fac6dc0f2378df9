import { compile } from '@hsdk/compile';
import { setAutomaticDiagnosticLoggingEnabled } from '@hsdk/diagnostics';
import { openInspector } from '@hsdk/inspector';
import { loadGraph, runAsync } from '@hsdk/runtime';
import { onTestFinished } from 'vitest';

setAutomaticDiagnosticLoggingEnabled(false);

export const load = (name: string) => loadGraph(new URL(`./graphs/${name}.js`, import.meta.url));

/** Runs a graph under an inspector, until the test ends. */
export async function inspect(graph, finished = onTestFinished) {
  const plan = compile(graph);
  const inspector = await openInspector(plan);
  const session = inspector.attach(runAsync(plan, { observers: [inspector.observer] }));
  finished(async () => {
    session.requestStop();
    await session.wait();
    await inspector.close();
  });
  const idOf = (path: string) => plan.graph().operators.findIndex((it) => it.path === path);
  return { plan, inspector, session, idOf, url: inspector.url };
}

/** Reads the page's events until the latest of each satisfy `done`. `text` is all that was sent. */
export async function readUntil(url: string, done: (latest) => unknown, operator?: number) {
  const { body } = await fetch(`${url}events?operator=${operator}`, {
    signal: AbortSignal.timeout(30_000),
  });
  const latest = { text: '' };
  let rest = '';
  for await (const chunk of body.pipeThrough(new TextDecoderStream())) {
    latest.text += chunk;
    const events = (rest + chunk).split('\n\n');
    rest = events.pop();
    for (const event of events) {
      const [, name, data] = /^event: (\w+)\ndata: (.*)$/s.exec(event);
      latest[name] = JSON.parse(data);
      if (name === 'frame' && done(latest)) return latest;
    }
  }
  throw new Error('the events ended');
}
