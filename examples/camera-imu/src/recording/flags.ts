import { InvalidArgumentError, Option } from 'commander';
import type { Recording } from './layout.ts';
import { FORCE_UNITS, RATE_UNITS } from './units.ts';

const FILES = ['imu', 'frames', 'truth'] as const;

function column(text: string): string | number {
  return /^\s*\d+\s*$/.test(text) ? Number(text) : text.trim();
}

function columns(axes: string): (text: string) => (string | number)[] {
  return (text) => {
    const given = text.split(',').map(column);
    if (new Set(given.filter(Boolean)).size === axes.length && given.length === axes.length)
      return given;
    throw new InvalidArgumentError(
      `It takes a name or a position from 1 for each of ${[...axes]}.`,
    );
  };
}

function positive(text: string): number {
  if (Number(text) > 0 && Number.isFinite(Number(text))) return Number(text);
  throw new InvalidArgumentError('It takes a number above 0.');
}

function timeUnit(text: string): string {
  if (['s', 'ms', 'us', 'ns'].includes(text)) return text;
  throw new InvalidArgumentError('It takes s, ms, us or ns.');
}

function unit(units: Readonly<Record<string, number>>): (text: string) => number {
  return (text) => {
    const factor = Object.hasOwn(units, text) ? units[text] : Number(text);
    if (factor > 0 && Number.isFinite(factor)) return factor;
    throw new InvalidArgumentError(`It takes ${Object.keys(units).join(', ')} or a factor.`);
  };
}

/** The flags that say what a recording's files do not. */
export function layoutOptions(): Option[] {
  const parsed = <T>(flags: string, help: string, parse: (text: string) => T): Option =>
    new Option(flags, help).argParser(parse);
  const forEachFile = <T>(flag: string, help: string, parse: (text: string) => T): Option[] => [
    parsed(`--imu-${flag}`, `${help}; likewise --frames-… and --truth-…`, parse),
    ...FILES.slice(1).map((file) => parsed(`--${file}-${flag}`, help, parse).hideHelp()),
  ];
  const options = [
    parsed('--gyro <x,y,z>', "the gyro's columns, by name or position", columns('xyz')),
    parsed('--accel <x,y,z>', "the accelerometer's columns", columns('xyz')),
    parsed('--quaternion <w,x,y,z>', "the truth's columns", columns('wxyz')),
    parsed('--gyro-unit <unit>', 'rad/s, deg/s, or the rad/s in one count', unit(RATE_UNITS)),
    parsed('--accel-unit <unit>', 'm/s^2, g, mg, or the m/s^2 in one count', unit(FORCE_UNITS)),
    ...forEachFile('time <column>', 'the column of stamps', column),
    ...forEachFile('rate <hz>', 'the sample rate, for a counter or no stamp', positive),
    ...forEachFile('wrap <count>', 'where a counter or stamp starts again', positive),
    ...forEachFile('first-line <line>', 'where the data begins', positive),
    ...forEachFile('time-unit <unit>', "the stamps' unit, whatever the header says", timeUnit),
    parsed('--time-unit <unit>', 's, ms, us or ns (the default), where no header says', timeUnit),
    new Option('--time-zone <zone>', 'the zone of dates: UTC, or an offset like +02:00'),
    new Option('--date-order <order>', 'for dates like 01/02/2024').choices(['dmy', 'mdy', 'ymd']),
    new Option('--decimal <mark>', 'the decimal mark').choices(['.', ',']),
    new Option('--delimiter <mark>', 'what separates the cells'),
    new Option('--encoding <name>', 'such as utf-8 or windows-1252'),
    new Option('--skip-stray-lines', 'leave out lines that cannot be read, as from a serial port'),
  ];
  return options.map((option) => option.helpGroup('Reading CSV files:'));
}

/** The names of all flags that are about CSV files. */
export const CSV_FLAGS = [
  ...FILES,
  ...layoutOptions().map((option) => option.attributeName()),
] as (keyof Recording)[];

/** A reader's message, with this command's flags in place of the options that it names. */
export function withFlags(message: string, paths: Partial<Recording>): string {
  const file = FILES.find((name) => paths[name] && message.includes(`${paths[name]}:`)) ?? 'imu';
  const sensor = /(?:be|convert) (gyro|accel)\./.exec(message)?.[1] ?? 'quaternion';
  const flags: Record<string, string> = {
    columns: `--${sensor} ${sensor === 'quaternion' ? 'W,' : ''}X,Y,Z`,
    scale: `--${sensor}-unit`,
    missing: '--skip-stray-lines',
    firstDataLine: `--${file}-first-line`,
    'time.column': `--${file}-time`,
    'time.rate': `--${file}-rate`,
    'time.wrap': `--${file}-wrap`,
    'time.unit': `--time-unit, or with --${file}-time-unit if the header names a unit`,
    'time.dateOrder': '--date-order',
  };
  const plainFlag = (option: string): string =>
    `--${option.replace('.', '-').replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`)}`;
  return message.replace(
    /the option (\w+(?:\.\w+)?)/g,
    (_, option) => flags[option] ?? plainFlag(option),
  );
}
