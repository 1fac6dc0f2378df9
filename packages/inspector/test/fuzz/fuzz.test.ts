import { expect, test } from 'vitest';
import { fuzz, mutateJson, mutateText } from '../../../../tools/checks/fuzz/fuzz.ts';

const module = new URL('readers.js', import.meta.url);
const headers = 'HTTP/1.1\r\nHost: localhost:80\r\nOrigin: http://localhost:80\r\n';
const gain = '{"operator":0,"name":"gain","text":"2.5"}';
const nested = (name) => JSON.stringify({ operator: 0, name, text: '{"a":[1,"b",null]}' });

const targets = {
  request: {
    valid: [
      `GET /TOKEN/events?operator=0 ${headers}\r\n`,
      `POST /TOKEN/params ${headers}Content-Length: ${gain.length}\r\n\r\n${gain}`,
    ],
    mutate: mutateText,
  },
  edit: {
    valid: [gain, nested('extra'), nested('key')],
    mutate(body, random) {
      const edit = JSON.parse(body);
      const mutate = random.pick([mutateJson, mutateText]);
      const inText = () => JSON.stringify({ ...edit, text: mutate(edit.text, random) });
      return random.pick([inText, () => mutate(body, random)])();
    },
  },
};

test.each(Object.entries(targets))('no %s fails the server or its run', async (reader, target) => {
  const { accepted, refused } = await fuzz({ module, reader, cases: 200, ...target });
  expect(Math.min(accepted, refused)).toBeGreaterThan(0);
});
