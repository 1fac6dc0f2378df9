// Readers of the values that options take.
import type { Duration } from '@hsdk/graph';
import { InvalidArgumentError } from 'commander';
import type { Assignment, RunFlags } from '../flags.ts';

const unitsNs: Readonly<Record<string, number>> = {
  ns: 1,
  us: 1e3,
  µs: 1e3,
  ms: 1e6,
  s: 1e9,
  min: 60e9,
  m: 60e9,
  h: 3600e9,
  d: 86_400e9,
};
const amount = String.raw`(\d+(?:\.\d+)?|\.\d+)`;
const bareSeconds = new RegExp(`^${amount}$`);
const amountWithUnit = new RegExp(`${amount} ?(${Object.keys(unitsNs).join('|')}) ?`, 'gy');

/** Reads `250ms`, `2h` or `1m30s` as nanoseconds, and a bare number as seconds. Anything else is NaN. */
function nanosecondsOf(text: string): number {
  if (bareSeconds.test(text)) return Math.round(Number(text) * 1e9);
  const parts = [...text.matchAll(amountWithUnit)];
  if (text === '' || parts.map(([part]) => part).join('') !== text) return Number.NaN;
  return Math.round(parts.reduce((sum, [, count, unit]) => sum + Number(count) * unitsNs[unit], 0));
}

/** Reads a length of time above zero. */
export function parseDuration(text: string): Duration {
  const ns = nanosecondsOf(text);
  if (ns > 0 && Number.isFinite(ns)) return ns as Duration;
  throw new InvalidArgumentError('Give a time above zero, as in 500ms or 10s.');
}

/** Reads a time from a bag's start, which may be zero. */
export function parseOffset(text: string): Duration {
  const ns = nanosecondsOf(text);
  if (Number.isFinite(ns)) return ns as Duration;
  throw new InvalidArgumentError("Give a time from the bag's start, as in 500ms, 30s or 1m30s.");
}

/** Reads `500MB` or `2GiB` as bytes. */
export function parseSize(text: string): number {
  const [, amount, prefix, binary] = /^(\d+(?:\.\d+)?) ?(?:([kmgt])(i)?)?b?$/i.exec(text) ?? [];
  if (amount === undefined) throw new InvalidArgumentError('Give a size, as in 500MB or 2GiB.');
  const power = prefix ? 'kmgt'.indexOf(prefix.toLowerCase()) + 1 : 0;
  return Number(amount) * (binary ? 1024 : 1000) ** power;
}

/** Reads a TCP port. */
export function parsePort(text: string): number {
  if (/^\d+$/.test(text) && Number(text) < 65_536) return Number(text);
  throw new InvalidArgumentError('Give a port from 0 to 65535.');
}

/** Reads `9464`, `0.0.0.0:9464` or `[::1]:9464`. */
export function parseAddress(text: string): RunFlags['metrics'] {
  const colon = text.lastIndexOf(':');
  const host = text.slice(0, Math.max(0, colon)).replace(/^\[|\]$/g, '');
  return { host: host || undefined, port: parsePort(text.slice(colon + 1)) };
}

/** Reads a whole number above zero. */
export function parseCount(text: string): number {
  if (/^[1-9]\d{0,14}$/.test(text)) return Number(text);
  throw new InvalidArgumentError('Give a whole number above zero.');
}

/** Reads a rate in hertz. */
export function parseRate(text: string): number {
  const rate = Number(text);
  if (rate >= 1e-6 && Number.isFinite(rate)) return rate;
  throw new InvalidArgumentError('Give a number above zero.');
}

/** Gathers each `name=value`. */
export function addAssignment(text: string, earlier: readonly Assignment[] = []): Assignment[] {
  const at = text.indexOf('=');
  if (at < 1) throw new InvalidArgumentError('Write a name, then =, then the value.');
  return [...earlier, [text.slice(0, at), text.slice(at + 1)]];
}

/** Gathers the values of an option that may be repeated. */
export function collect(value: string, earlier: readonly string[] = []): string[] {
  return [...earlier, value];
}
