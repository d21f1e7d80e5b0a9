import { fnv1a64 } from './hash.js';

const HASH_PATH = /^#[0-9a-f]{16}$/;
const UNTIDY = /[A-Z/]|\\\\|^["' \r\n\\]|["' \r\n\\]$/;
const TRIMMED = `"' \r\n\\/`;

/** A path as the game keys it: trimmed, with single backslashes and lower-case ASCII. */
export function normalizeDepotPath(path: string): string {
  if (!UNTIDY.test(path)) return path;
  let start = 0;
  let end = path.length;
  while (start < end && TRIMMED.includes(path[start])) start++;
  while (end > start && TRIMMED.includes(path[end - 1])) end--;
  return path
    .slice(start, end)
    .replace(/[\\/]+/g, '\\')
    .replace(/[A-Z]+/g, (letters) => letters.toLowerCase());
}

/** How a path is spelt when a file holds only its hash: `#` and 16 hex digits. */
export const hashPath = (hash: bigint): string => `#${hash.toString(16).padStart(16, '0')}`;

/** Whether `path` came from `hashPath`, so that its text is unknown. */
export const isHashPath = (path: string): boolean => HASH_PATH.test(path);

/** A resource's identity, from its path in any spelling or from a `hashPath`. 0 is no resource. */
export function depotHash(path: string): bigint {
  if (isHashPath(path)) return BigInt(`0x${path.slice(1)}`);
  const normalized = normalizeDepotPath(path);
  return normalized === '' ? 0n : fnv1a64(normalized);
}
