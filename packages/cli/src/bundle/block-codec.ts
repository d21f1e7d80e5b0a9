// Stands in for the texture codec in the bundle. It compiles its WebAssembly as it loads, which a
// command that decodes no texture should not wait for.
import { createRequire } from 'node:module';

type Decode = (stored: Uint8Array, width: number, height: number) => Uint8Array;

const onFirstUse =
  (name: string): Decode =>
  (...texture) => {
    const codec: Record<string, Decode> = createRequire(import.meta.url)('./block-codec.cjs');
    return codec[name](...texture);
  };

export default {
  decodeBc6Unsigned: onFirstUse('decodeBc6Unsigned'),
  decodeBc7: onFirstUse('decodeBc7'),
};
