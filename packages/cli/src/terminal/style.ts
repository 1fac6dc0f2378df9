import { styleText } from 'node:util';

/** The few styles that the command uses. */
export type Style = 'red' | 'yellow' | 'green' | 'bold' | 'dim';

/** Styles text for a stream, unless that is no terminal or `NO_COLOR` is set. */
export function paint(stream: NodeJS.WriteStream, style: Style, text: string): string {
  return stream.isTTY && stream.hasColors() ? styleText(style, text, { stream }) : text;
}
