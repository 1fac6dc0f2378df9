import { type Diagnostic, defineTokens, RuntimeError, tokenInfo } from '@hsdk/diagnostics';

const tokens = defineTokens('lidar', {
  LIDAR_BLIND: { severity: 'error', meaning: 'It sees nothing.', remedy: 'Wipe it.' },
});

export const own = new RuntimeError('Failure', 'no echo', { token: tokens.LIDAR_BLIND });
// @ts-expect-error A misspelt token of an add-on.
export const misspelt = tokens.LIDAR_BLINT;
// @ts-expect-error A token that nothing has defined.
export const unknown = new RuntimeError('Failure', 'no echo', { token: 'LIDAR_BLINT' });

/** A program compares with the tokens of add-ons that it does not import. */
export function remedyOf(record: Diagnostic, error: RuntimeError): string | undefined {
  if (error.token === 'CSV_ROW_MALFORMED') return tokenInfo('CSV_ROW_MALFORMED').remedy;
  switch (record.token) {
    case 'VIDEO_STREAM_LOST':
    case tokens.LIDAR_BLIND:
    case 'GRAPH_DIRECT_CYCLE':
      return tokenInfo(record.token).remedy;
    default:
      return undefined;
  }
}
