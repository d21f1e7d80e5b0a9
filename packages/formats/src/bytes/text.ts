import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';

const encoder = new TextEncoder();

/** Bytes as text, decoded as browsers do: by their byte-order mark, or else as UTF-8. */
export const decodeText = (bytes: Uint8Array): string => legacyHookDecode(bytes);

/** Text as UTF-8 bytes. */
export const encodeText = (text: string): Uint8Array => encoder.encode(text);

/** Whether `bytes` holds the ASCII `magic` at `offset`. */
export function hasMagic(bytes: Uint8Array, magic: string, offset = 0): boolean {
  for (let index = 0; index < magic.length; index++) {
    if (bytes[offset + index] !== magic.charCodeAt(index)) return false;
  }
  return true;
}
