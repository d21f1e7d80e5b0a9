import type { Decompress } from '../read-options.js';

/** The decoder writes a little past the end of its output. */
const OUTPUT_SLACK = 64;
const PAGE_BYTES = 2 ** 16;

/** The module's exports and imports, under the names that the build of ooz-wasm 2.0.0 gives them. */
interface OozExports {
  readonly c: WebAssembly.Memory;
  /** Static constructors, `malloc`, `free` and `Kraken_Decompress`. */
  d(): void;
  e(size: number): number;
  f(pointer: number): void;
  g(stream: number, streamSize: number, output: number, size: number): number;
}

function instantiate(module: WebAssembly.Module): Decompress {
  const heap = (): Uint8Array => new Uint8Array(memory.buffer);
  const growHeap = (size: number): boolean =>
    memory.grow(Math.ceil(((size >>> 0) - heap().length) / PAGE_BYTES)) >= 0;
  const copy = (to: number, from: number, length: number): unknown =>
    heap().copyWithin(to, from, from + length);
  const { exports } = new WebAssembly.Instance(module, { a: { a: growHeap, b: copy } });
  const {
    c: memory,
    d: construct,
    e: malloc,
    f: free,
    g: decode,
  } = exports as unknown as OozExports;
  construct();
  return (stream, size) => {
    const [input, output] = [malloc(stream.length), malloc(size + OUTPUT_SLACK)];
    heap().set(stream, input);
    if (decode(input, stream.length, output, size) !== size) throw new Error('Failed to decode');
    const bytes = heap().slice(output, output + size);
    free(output);
    free(input);
    return bytes;
  };
}

/**
 * A Kraken decoder on the WebAssembly module of `ooz-wasm` 2.0.0, for a bundle that ships the module
 * by itself and compiles it on first need. Otherwise use `@v/formats/kraken`.
 *
 * A corrupt stream can wreck an instance's heap, and with it every later stream. So an instance that
 * has failed is dropped, and a stream is blamed only when it fails on a fresh one.
 */
export function createKrakenDecoder(compile: () => WebAssembly.Module): Decompress {
  let module: WebAssembly.Module | undefined;
  let decoder: Decompress | undefined;
  return (stream, size) => {
    try {
      if (decoder) return decoder(stream, size);
    } catch {
      decoder = undefined;
    }
    const fresh = instantiate((module ??= compile()));
    const bytes = fresh(stream, size);
    decoder = fresh;
    return bytes;
  };
}
