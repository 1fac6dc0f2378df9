/** A whole number with its thousands set apart, as `12,000`. */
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

const scales = [
  [1e9, 's'],
  [1e6, 'ms'],
  [1e3, 'µs'],
] as const;

/** Renders nanoseconds for people, as `16.667 ms`. */
export function formatDuration(nanoseconds: number): string {
  const [scale, symbol] = scales.find(([size]) => Math.abs(nanoseconds) >= size) ?? [1, 'ns'];
  return `${Number((nanoseconds / scale).toFixed(3))} ${symbol}`;
}

const DAY = 86_400e9;

/** A duration to three digits, as `16.7 ms`; in days from two days up. */
export function formatRoughDuration(nanoseconds: number): string {
  if (Math.abs(nanoseconds) >= 2 * DAY) return `${formatCount(nanoseconds / DAY)} days`;
  return formatDuration(Number(Math.round(nanoseconds).toPrecision(3)));
}
