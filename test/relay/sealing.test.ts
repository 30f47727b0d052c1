import { expect, test } from 'vitest';
import { answerHello, sayHello } from '../../src/channel/sealing.ts';

const LINK = { table: 'table', secret: 'the secret of one link' };
const WORDS = new TextEncoder().encode('Ada casts');

function connected(link = LINK) {
  const { hello, finish } = sayHello(link);
  const { welcome, seal } = answerHello(link, hello);
  return { hello, welcome, host: seal, device: finish(welcome) };
}

test("each end opens the other's frames, and the same words never look the same", () => {
  const { host, device } = connected();
  const frames = [device.close(WORDS), device.close(WORDS), host.close(WORDS)];
  expect([host.open(frames[0]), host.open(frames[1]), device.open(frames[2])]).toEqual([WORDS, WORDS, WORDS]);
  expect(new Set([...frames, connected().device.close(WORDS)].map(String)).size).toBe(4);
});

test('a frame with any byte changed does not open', () => {
  for (let at = 0; at < WORDS.length + 16; at++) {
    const { host, device } = connected();
    const frame = device.close(WORDS);
    frame[at] ^= 1;
    expect(() => host.open(frame)).toThrow();
  }
});

test.each(
  Object.entries({
    replayed: ({ host }, frame) => host.open(frame) && (() => host.open(frame)),
    'out of order':
      ({ host, device }) =>
      () =>
        host.open(device.close(WORDS)),
    reflected:
      ({ device }, frame) =>
      () =>
        device.open(frame),
    'sent to another connection of the link': (_, frame) => () => connected().host.open(frame),
    'replayed after its hello':
      ({ hello }, frame) =>
      () =>
        answerHello(LINK, hello).seal.open(frame),
  }),
)('a frame that is %s does not open', (_, misuse) => {
  const ends = connected();
  expect(misuse(ends, ends.device.close(WORDS))).toThrow(/tag/);
});

test('a hello suits only its own link and table, and a welcome only its own hello', () => {
  const { hello, finish } = sayHello(LINK);
  expect(answerHello({ ...LINK, secret: 'the secret of another' }, hello)).toBeUndefined();
  expect(answerHello({ ...LINK, table: 'other' }, hello)).toBeUndefined();
  expect(answerHello(LINK, connected().welcome)).toBeUndefined();
  expect(() => finish(hello)).toThrow();
  expect(() => finish(connected().welcome)).toThrow();
});
