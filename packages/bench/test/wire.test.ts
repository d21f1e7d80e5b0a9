import { setTimeout as sleep } from 'node:timers/promises';
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { createWireReader, createWireWriter, fromWire, toWire } from '../src/wire.js';

function connect() {
  const [write, read] = [createWireWriter(), createWireReader()];
  return (value) => {
    const bytes = write(value);
    return { size: bytes.length, value: read(bytes.buffer) };
  };
}

const { data } = fc.letrec((tie) => ({
  data: fc.oneof(
    { depthSize: 'small' },
    fc.oneof(
      fc.string(),
      fc.boolean(),
      fc.bigInt(),
      fc.integer(),
      fc.constantFrom(NaN, Infinity, null),
    ),
    fc.oneof(fc.uint8Array(), fc.uint16Array(), fc.float32Array()),
    fc.array(tie('data')),
    fc.dictionary(fc.string(), tie('data')),
    fc.array(fc.tuple(fc.string(), tie('data'))).map((entries) => new Map(entries)),
    fc.array(fc.string()).map((values) => new Set(values)),
  ),
}));

test('messages that share parts all arrive whole', () => {
  fc.assert(
    fc.property(data, data, (a, b) => {
      const send = connect();
      for (const message of [a, [a, b, a], { b }]) expect(send(message).value).toEqual(message);
    }),
  );
});

test('what was sent before costs a few bytes, and arrives as the same object', () => {
  const send = connect();
  const chunk = { positions: new Float32Array(30_000).fill(1.5) };
  const first = send({ chunks: [chunk] });
  const second = send({ chunks: [chunk, { positions: chunk.positions }] });
  expect(first.size).toBeGreaterThan(120_000);
  expect(second.size).toBeLessThan(300);
  expect(second.value.chunks[0]).toBe(first.value.chunks[0]);
  expect(second.value.chunks[1].positions).toBe(first.value.chunks[0].positions);
});

test('a view sends its own bytes, not its whole buffer', () => {
  const view = new Uint8Array(1e6).fill(7).subarray(3, 8);
  const bytes = toWire(view);
  expect(bytes.length).toBeLessThan(100);
  expect([...fromWire(bytes.buffer)]).toEqual([7, 7, 7, 7, 7]);
});

test('a message that fails to encode leaves the two sides in step', () => {
  const send = connect();
  const positions = new Float32Array([1, 2]);
  const loop = [positions];
  loop.push(loop);
  expect(() => send(loop)).toThrow(TypeError);
  expect(send(positions).value).toEqual(positions);
});

test("the reader lets go of what the writer's side has let go", async () => {
  setFlagsFromString('--expose-gc');
  const collect = runInNewContext('gc');
  const send = connect();
  const received = new WeakRef(send({ positions: new Float32Array(8) }).value);
  for (let round = 0; round < 50 && received.deref(); round++) {
    await sleep(5);
    collect();
    send(null);
  }
  expect(received.deref()).toBeUndefined();
});
