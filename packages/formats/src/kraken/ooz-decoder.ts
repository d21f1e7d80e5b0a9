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

/** The script carries its module as a data URL. */
function compile(script: string): WebAssembly.Module {
  const base64 = /base64,(AGFz[^"]+)"/.exec(script)?.[1];
  if (!base64) throw new Error('This is not build/ooz.js of ooz-wasm 2.0.0');
  const text = atob(base64);
  return new WebAssembly.Module(new Uint8Array(text.length).map((_, at) => text.charCodeAt(at)));
}

/**
 * A Kraken decoder made from the text of `build/ooz.js` in `ooz-wasm` 2.0.0, which is asked for on
 * first need. Until it fails, `first` does the work instead.
 *
 * A corrupt stream can wreck an instance's heap, and with it every later stream. So an instance that
 * has failed is dropped, and a stream is blamed only when it fails on a fresh one.
 */
export function createKrakenDecoder(readScript: () => string, first?: Decompress): Decompress {
  let module: WebAssembly.Module | undefined;
  let decoder = first;
  return (stream, size) => {
    try {
      if (decoder) return decoder(stream, size);
    } catch {
      decoder = undefined;
    }
    const fresh = instantiate((module ??= compile(readScript())));
    const bytes = fresh(stream, size);
    decoder = fresh;
    return bytes;
  };
}
