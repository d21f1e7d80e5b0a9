import type { Decompress } from '../read-options.js';
import { createKrakenDecoder } from './ooz-decoder.js';

const names = (list: readonly { name: string }[]): string =>
  list
    .map(({ name }) => name)
    .sort()
    .join('');
const isOoz = (module: WebAssembly.Module): boolean =>
  names(WebAssembly.Module.imports(module)) === 'ab' &&
  names(WebAssembly.Module.exports(module)).includes('cdefg');

/**
 * Imports ooz-wasm. It exports neither its module nor a way to start over, so the module is noted as
 * it passes through `WebAssembly.instantiate`, which behaves as ever and is put back at once.
 */
export async function loadOoz(): Promise<Decompress> {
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
    const noted = module;
    // Where other code loaded the package first, only its own shared instance is left.
    return noted ? createKrakenDecoder(() => noted) : decompress;
  } finally {
    WebAssembly.instantiate = original;
  }
}
