import type { Decompress } from '../read-options.js';

export interface Ooz {
  /** The package's own, which runs every stream on one shared instance. */
  readonly decompress: Decompress;
  /** Makes a decoder with an instance of its own. Absent if other code loaded the package first. */
  readonly createDecoder?: () => Decompress;
}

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

const names = (list: readonly { name: string }[]): string =>
  list
    .map(({ name }) => name)
    .sort()
    .join('');
const isOoz = (module: WebAssembly.Module): boolean =>
  names(WebAssembly.Module.imports(module)) === 'ab' &&
  names(WebAssembly.Module.exports(module)).includes('cdefg');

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
 * Imports ooz-wasm. It exports neither its module nor a way to start over, so the module is noted as
 * it passes through `WebAssembly.instantiate`, which behaves as ever and is put back at once.
 */
export async function loadOoz(): Promise<Ooz> {
  const original = WebAssembly.instantiate;
  let module: WebAssembly.Module | undefined;
  WebAssembly.instantiate = new Proxy(original, {
    async apply(target, self, args) {
      const result = (await Reflect.apply(target, self, args)) as { module?: WebAssembly.Module };
      if (result.module && isOoz(result.module)) module = result.module;
      return result;
    },
  });
  try {
    const { decompress } = await import('ooz-wasm');
    return { decompress, createDecoder: module && (() => instantiate(module!)) };
  } finally {
    WebAssembly.instantiate = original;
  }
}
