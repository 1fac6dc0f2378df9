import type { Tolerance } from '@hsdk/mcap';
import { type Command, InvalidArgumentError } from 'commander';
import { collect } from './values.ts';

function addTolerance(text: string, earlier: Tolerance = {}): Tolerance {
  const tolerance = { ...earlier };
  for (const part of text.split(',')) {
    const [, kind, amount] = /^(?:(abs|absolute|rel|relative)=)?([\d.].*)$/.exec(part.trim()) ?? [];
    if (!Number.isFinite(Number(amount)))
      throw new InvalidArgumentError('Write it as 1e-9, rel=1e-6 or abs=1e-9,rel=1e-6.');
    tolerance[kind?.startsWith('rel') ? 'relative' : 'absolute'] = Number(amount);
  }
  return tolerance;
}

/** Adds the options that say how samples are compared. */
export function withCompareOptions(command: Command): Command {
  return command
    .option(
      '--tolerance <amount>',
      'let numbers differ by 1e-9, rel=1e-6 or abs=1e-9,rel=1e-6',
      addTolerance,
    )
    .option('--port <op.port>', 'compare this output, and no other that is not named', collect);
}
