import { encodeText } from '../bytes/text.js';
import { DEFAULT_NAME } from './read-component.js';

/** False only for an object package that cannot hold any of the components that are sought. */
export type ComponentSearch = (compiled: Uint8Array) => boolean;

/** It gives each byte a character of its own, so a pattern can search bytes. */
const latin1 = new TextDecoder('latin1');

const patternOf = (bytes: Uint8Array): string => latin1.decode(bytes).replace(/\W/g, '\\$&');

/** Least first and with no padding, so that they are found at any width. */
function bytesOf(id: bigint): Uint8Array {
  const bytes: number[] = [];
  for (let rest = id; rest > 0n; rest >>= 8n) bytes.push(Number(rest & 0xffn));
  return Uint8Array.from(bytes);
}

/** Seeks components by id, or by the start of their name. It spares decoding most packages. */
export function componentSearch(keys: readonly (string | bigint)[]): ComponentSearch {
  // A default is not stored.
  if (keys.includes(DEFAULT_NAME)) return () => true;
  const stored = keys.map((key) => (typeof key === 'string' ? encodeText(key) : bytesOf(key)));
  const pattern = new RegExp(stored.map(patternOf).join('|'));
  return (compiled) => pattern.test(latin1.decode(compiled));
}
