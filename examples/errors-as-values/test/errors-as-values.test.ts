import { expect, test } from 'vitest';
import { linesPrintedBy } from '../../../tools/checks/program.ts';

test('sheds one failure, and ends on another', async () => {
  expect(await linesPrintedBy(new URL('../dist/main.js', import.meta.url))).toEqual([
    'shed: InvalidArgument: quantize.centimetres is 300, but u8 holds integers from 0 to 255',
    'failed',
    'RUNTIME_OPERATOR_CALLBACK_FAILED in quantize: the sensor sent -1 m',
    '2 emitted, 1 refused',
  ]);
});
