import type { JSX } from 'preact';

/** A name that may wrap after each slash. */
export function Path({ path }: { path: string }): JSX.Element {
  return <span>{path.split(/(?<=\/)/).flatMap((part, at) => [part, <wbr key={at} />])}</span>;
}
