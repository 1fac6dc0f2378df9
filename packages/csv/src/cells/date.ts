import { Fault, quote } from '../refusal.ts';
import { tokens } from '../tokens.ts';

const DATE =
  /^(\d{4})[-/](\d\d)[-/](\d\d)[T ](\d\d:\d\d)(?::(\d\d)(?:[.,](\d{1,9}))?)? ?(Z|UTC|GMT|[-+][\d:]+)?$/i;
const OFFSET = /^([-+])([01]\d)(?::?([0-5]\d))?$/;

/** Whether a cell is a date and time, year first. */
export function isDate(text: string): boolean {
  return DATE.test(text);
}

/** How many minutes a zone such as `UTC` or `+02:00` is ahead of UTC, if it is one. */
export function zoneMinutes(zone: string): number | undefined {
  if (/^(?:Z|UTC|GMT)$/i.test(zone)) return 0;
  const [, sign, hours, minutes = '0'] = OFFSET.exec(zone) ?? [];
  if (sign === undefined) return undefined;
  return (sign === '-' ? -1 : 1) * (Number(hours) * 60 + Number(minutes));
}

/** Nanoseconds since 1970, or `undefined` if the cell is no real date. */
export function parseDate(text: string, fileZone: string | undefined): bigint | undefined {
  const parts = DATE.exec(text);
  if (parts === null) return undefined;
  const [, year, month, day, clock, second = '00', fraction = '', zone = fileZone] = parts;
  if (zone === undefined) {
    throw new Fault(
      tokens.CSV_FORMAT_AMBIGUOUS,
      `${quote(text)} names no time zone; give the option time.zone, such as UTC or +02:00`,
    );
  }
  const wallMs = Date.parse(`${year}-${month}-${day}T${clock}:${second}Z`);
  const minutes = zoneMinutes(zone);
  // Date.parse turns 30 February into a day in March.
  if (minutes === undefined || new Date(wallMs).getUTCDate() !== Number(day)) return undefined;
  return BigInt(wallMs - minutes * 60_000) * 1_000_000n + BigInt(fraction.padEnd(9, '0'));
}
