import type { ObserverSpec } from '@hsdk/runtime';
import { loadAddOn } from '../add-ons.ts';
import { usageError } from '../failure/command-error.ts';
import type { RunFlags } from '../flags.ts';

/** The observer that `--record` asks for, if it was given. */
export async function recorders({
  record,
  recordPort,
  overwrite,
  keepLast,
  maxSize,
}: RunFlags): Promise<ObserverSpec[]> {
  if (record === undefined && recordPort) throw usageError('--record-port needs --record FILE');
  if (record === undefined && keepLast) throw usageError('--keep-last needs --record FOLDER');
  if (!keepLast && maxSize !== undefined) throw usageError('--max-size needs --keep-last');
  if (record === undefined) return [];
  const { recorder } = await loadAddOn<typeof import('@hsdk/mcap')>('@hsdk/mcap', '--record');
  if (keepLast) return [recorder(record, { ports: recordPort, keepLast, maxBytes: maxSize })];
  return [recorder(record, { ports: recordPort, overwrite })];
}
