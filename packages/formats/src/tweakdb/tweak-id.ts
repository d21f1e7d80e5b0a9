import type { ByteReader } from '../bytes/byte-reader.js';
import { crc32 } from '../bytes/hash.js';
import { encodeText } from '../bytes/text.js';

/** A record's or flat's identity: its name's CRC-32, with the name's length above it. 0 is none. */
export type TweakId = number;

const LENGTH_UNIT = 2 ** 32;
const NOT_ASCII = /[\u0080-\uffff]/;

function extend(id: TweakId, text: string): TweakId {
  const added = NOT_ASCII.test(text) ? encodeText(text).length : text.length;
  const length = (Math.floor(id / LENGTH_UNIT) + added) & 0xff;
  return length * LENGTH_UNIT + crc32(text, id >>> 0);
}

/** An id as TweakXL and Cyber Engine Tweaks spell it: `<TDBID:398D5069:1F>`. */
export function formatTweakId(id: TweakId): string {
  const digits = id.toString(16).toUpperCase().padStart(10, '0');
  return `<TDBID:${digits.slice(2)}:${digits.slice(0, 2)}>`;
}

/**
 * Reads what `formatTweakId` gave. The brackets, which shells take for redirection, and `TDBID:`
 * may be left out. Undefined for any other text.
 */
export function parseTweakId(text: string): TweakId | undefined {
  const spelt = text.includes(':') && /^<?(?:TDBID:)?([\da-f]{8}):([\da-f]{2})>?$/i.exec(text);
  return spelt ? parseInt(spelt[2] + spelt[1], 16) : undefined;
}

/** The id of a record's name, which is case-sensitive, or of what `parseTweakId` reads. */
export const tweakId = (name: string): TweakId => parseTweakId(name) ?? extend(0, name);

/** The id of `<record>.<field>`, which needs only the record's id. */
export const flatId = (record: TweakId, field: string): TweakId => extend(record, `.${field}`);

/** Reads eight bytes. The top three are a run-time offset, not part of the identity. */
export function readTweakId(reader: ByteReader): TweakId {
  return reader.u32() + (reader.u32() & 0xff) * LENGTH_UNIT;
}
