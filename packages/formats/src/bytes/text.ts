const decoder = new TextDecoder();
const encoder = new TextEncoder();

/** UTF-8 bytes as text, without a leading byte-order mark. */
export const decodeText = (bytes: Uint8Array): string => decoder.decode(bytes);

/** Text as UTF-8 bytes. */
export const encodeText = (text: string): Uint8Array => encoder.encode(text);

/** Whether `bytes` holds the ASCII `magic` at `offset`. */
export function hasMagic(bytes: Uint8Array, magic: string, offset = 0): boolean {
  for (let index = 0; index < magic.length; index++) {
    if (bytes[offset + index] !== magic.charCodeAt(index)) return false;
  }
  return true;
}
