import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';

const encoder = new TextEncoder();

/** Up to this many bytes, as in a name, starting a decoder costs more than the decoding. */
const SHORT_TEXT = 64;

/** Bytes as text, decoded as browsers do: by their byte-order mark, or else as UTF-8. */
export function decodeText(bytes: Uint8Array): string {
  let isShortAscii = bytes.length <= SHORT_TEXT;
  for (let at = 0; isShortAscii && at < bytes.length; at++) isShortAscii = bytes[at] < 0x80;
  return isShortAscii ? Reflect.apply(String.fromCharCode, null, bytes) : legacyHookDecode(bytes);
}

/** Text as UTF-8 bytes. */
export const encodeText = (text: string): Uint8Array => encoder.encode(text);

/** Whether `bytes` holds the ASCII `magic` at `offset`. */
export function hasMagic(bytes: Uint8Array, magic: string, offset = 0): boolean {
  for (let index = 0; index < magic.length; index++) {
    if (bytes[offset + index] !== magic.charCodeAt(index)) return false;
  }
  return true;
}
