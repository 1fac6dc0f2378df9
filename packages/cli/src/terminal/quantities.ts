/** A whole number with its thousands set apart. */
export function formatCount(count: number): string {
  return String(Math.round(count)).replace(/\B(?=(\d{3})+$)/g, ',');
}

/** `1 operator`, or `2 operators`. */
export function countOf(count: number, noun: string): string {
  return `${formatCount(count)} ${noun}${count === 1 ? '' : 's'}`;
}

function scaled(value: number, step: number, units: readonly string[]): string {
  let index = 0;
  while (value / step ** index >= 999.5 && index < units.length - 1) index++;
  return `${Number((value / step ** index).toPrecision(3))} ${units[index]}`;
}

/** A size to three digits, as `1.5 MiB`. */
export function formatBytes(bytes: number): string {
  return scaled(bytes, 1024, ['B', 'KiB', 'MiB', 'GiB', 'TiB']);
}

/** A rate to three digits, as `1.2 kHz`. */
export function formatRate(perSecond: number): string {
  return scaled(perSecond, 1000, ['Hz', 'kHz', 'MHz']);
}

/** The counts that are above zero, each with its name, as in `8 overflow, 2 unread`. */
export function listCounts(counts: Readonly<Record<string, number>>): string {
  return Object.entries(counts)
    .filter(([, count]) => count > 0)
    .map(([name, count]) => `${formatCount(count)} ${name}`)
    .join(', ');
}
