import { parseArgs } from 'node:util';
import { type Measured, type MeasureOptions, measureRow } from './harness/measure.ts';
import { describeMachine, formatRow } from './harness/report.ts';
import { rowNames } from './rows/table.ts';

const { values, positionals: filters } = parseArgs({
  allowPositionals: true,
  options: {
    quick: { type: 'boolean' },
    json: { type: 'boolean' },
    only: { type: 'string' },
    size: { type: 'string' },
    repeats: { type: 'string' },
    processes: { type: 'string' },
  },
});

function refuse(message: string): never {
  console.error(message);
  process.exit(2);
}

function count(option: 'size' | 'repeats' | 'processes'): number | undefined {
  const text = values[option];
  if (text === undefined) return undefined;
  const value = Number(text);
  if (Number.isInteger(value) && value > 0) return value;
  return refuse(`--${option} must be a positive integer, not ${text}`);
}

const options: MeasureOptions = {
  mode: values.quick ? 'quick' : 'full',
  only: values.only,
  size: count('size'),
  repeats: count('repeats'),
  processes: count('processes'),
};
const unmatched = filters.find((filter) => !rowNames.some((name) => name.includes(filter)));
if (unmatched !== undefined) {
  refuse(`No row's name contains '${unmatched}'. The rows are:\n  ${rowNames.join('\n  ')}`);
}

const machine = describeMachine();
const rows: Record<string, Measured | { error: string }> = {};
if (!values.json) console.log(machine);
for (const name of rowNames) {
  if (filters.length > 0 && !filters.some((filter) => name.includes(filter))) continue;
  try {
    const row = await measureRow(new URL(`./rows/${name}.js`, import.meta.url).href, options);
    rows[name] = row;
    if (!values.json) console.log(`\n${formatRow(name, row)}`);
  } catch (error) {
    rows[name] = { error: (error as Error).message };
    console.error(`\n${name}: FAILED: ${(error as Error).message}`);
    process.exitCode = 1;
  }
}
if (values.json) console.log(JSON.stringify({ machine, mode: options.mode, rows }, null, 2));
