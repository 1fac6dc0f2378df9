import { existsSync } from 'node:fs';
import { constants } from 'node:os';
import { countOf, escapeControls } from '@hsdk/diagnostics';
import { loadAddOn } from '../add-ons.ts';
import { usageError } from '../failure/command-error.ts';
import type { CutFlags } from '../flags.ts';
import { requireFile } from '../pipeline/files.ts';
import { printJson, printResult } from '../terminal/streams.ts';

/**
 * `--topics` takes one word, and any other topics are left among the arguments: behind the paths in
 * `IN OUT --topics /a /b`, and before them in `--topics /a /b IN OUT`. The input is the word that exists.
 */
function readArguments(
  words: readonly string[],
  flags: CutFlags,
): { input: string; output: string; topics: string[] | undefined } {
  if (words.length > 2 && !flags.topics) {
    throw usageError(
      `hsdk bag cut takes two paths, not ${words.length}`,
      'name topics with --topics',
    );
  }
  const last = words.length - 2;
  const at = !existsSync(words[0]) && existsSync(words[last]) ? last : 0;
  const names = flags.topics?.concat(words.toSpliced(at, 2));
  const topics = names?.flatMap((it) => it.split(',')).filter((it) => it !== '');
  return { input: words[at], output: words[at + 1], topics };
}

/** Copies part of a bag. A signal ends that with nothing written. */
export async function cut(words: readonly string[], flags: CutFlags): Promise<void> {
  const { input, output, topics } = readArguments(words, flags);
  if (!existsSync(input)) requireFile(input);
  const { openBag } = await loadAddOn<typeof import('@hsdk/mcap')>('@hsdk/mcap', 'hsdk bag cut');
  const bag = await openBag(input);
  const { from: start, to: end, overwrite, onDamage } = flags;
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
