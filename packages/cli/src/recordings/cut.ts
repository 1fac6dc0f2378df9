import { existsSync } from 'node:fs';
import { constants } from 'node:os';
import { escapeControls } from '@hsdk/diagnostics';
import { loadAddOn } from '../add-ons.ts';
import type { CutFlags } from '../flags.ts';
import { requireFile } from '../pipeline/files.ts';
import { countOf } from '../terminal/quantities.ts';
import { printJson, printResult } from '../terminal/streams.ts';

/** Copies part of a bag. A signal ends that with nothing written. */
export async function cut(input: string, output: string, flags: CutFlags): Promise<void> {
  if (!existsSync(input)) requireFile(input);
  const { openBag } = await loadAddOn<typeof import('@hsdk/mcap')>('@hsdk/mcap', 'hsdk bag cut');
  const bag = await openBag(input);
  const { from: start, to: end, overwrite, onDamage } = flags;
  const topics = flags.topics?.flatMap((it) => it.split(',')).filter((it) => it !== '');
  const stop = new AbortController();
  for (const name of ['SIGINT', 'SIGTERM'] as const) process.once(name, () => stop.abort(name));
  try {
    const { signal } = stop;
    const written = await bag.cut(output, { start, end, topics, overwrite, onDamage, signal });
    const counts = `${countOf(written.messages, 'message')} on ${countOf(written.topics, 'topic')}`;
    if (flags.json) printJson({ ok: true, path: output, ...written });
    else printResult(`${escapeControls(output)}: ${counts}`);
  } catch (error) {
    if (error !== stop.signal.reason) throw error;
    process.exitCode = 128 + constants.signals[error as 'SIGINT' | 'SIGTERM'];
  }
}
