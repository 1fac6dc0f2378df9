// What the fuzzer runs. Node loads it as it stands, in a process of its own.
import { deepStrictEqual } from 'node:assert/strict';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { readCsv } from '@hsdk/csv';
import { t } from '@hsdk/graph';

const Row = t.struct('Row', { x: t.f64, y: t.i16 });

async function rowsOf(content, type, options) {
  const folder = mkdtempSync(join(tmpdir(), 'hsdk-csv-'));
  const path = join(folder, 'log.csv');
  const rows = [];
  try {
    writeFileSync(path, content);
    for await (const row of readCsv(type, { path, ...options })) rows.push(row);
    return { rows };
  } catch (error) {
    return { rows, error };
  } finally {
    rmSync(folder, { recursive: true });
  }
}

/** Reads a file as it is and with stray lines skipped, which must agree unless it is refused. */
export async function file(content) {
  const options = { missing: 'nan', time: { defaultUnit: 's' }, onWarning() {} };
  const strict = await rowsOf(content, Row, options);
  const lenient = await rowsOf(content, Row, { ...options, skipStrayLines: true });
  if (lenient.error && !lenient.error.token) throw lenient.error;
  if (strict.error) throw strict.error;
  deepStrictEqual(lenient.rows, strict.rows);
}

const DATE =
  /^(\d+)\D(\d+)\D(\d+)\D(\d+):(\d+)(?::(\d+)(?:[.,](\d+))?)? ?(?:([-+])(\d\d):?(\d\d)?)?/;

/** A stamp in nanoseconds, worked out apart from the reader. */
function expectedNs(text) {
  const date = DATE.exec(text);
  if (date !== null) {
    const [, year, month, day, hour, minute, second = 0, fraction = '', sign, ...zone] = date;
    const ahead = sign ? Number(`${sign}1`) * (60 * zone[0] + Number(zone[1] ?? 0)) : 0;
    const midnight = new Date(0).setUTCFullYear(year, month - 1, day);
    const seconds = midnight / 1000 + 3600 * hour + 60 * (minute - ahead) + Number(second);
    return BigInt(seconds) * 10n ** 9n + (BigInt(fraction.padEnd(10, '0').slice(0, 10)) + 5n) / 10n;
  }
  const [, sign, whole, fraction, exponent = 0] = /^([-+]?)(\d*)[.,]?(\d*)(?:e(.+))?$/i.exec(
    text.replaceAll('−', '-'),
  );
  // Where the point stands among the digits, for tenths of a nanosecond.
  const point = whole.length + Number(exponent) + 10;
  const tenths = BigInt((whole + fraction).padEnd(point, '0').slice(0, Math.max(0, point)));
  return ((tenths + 5n) / 10n) * (sign === '-' ? -1n : 1n);
}

/** Reads a stamp in seconds below a sound one of its kind. */
export async function stamp([first, text]) {
  const { rows, error } = await rowsOf(`time_s|value\n${first}|0\n${text}|0\n`, t.u8, {
    delimiter: '|',
    decimal: '.',
    time: { zone: 'UTC' },
  });
  if (error) throw error;
  const stamps = rows.slice(1).map(({ stampNs }) => stampNs);
  if (!/[\r\n|"#]/.test(text)) deepStrictEqual(stamps, [expectedNs(text.trim())]);
}
