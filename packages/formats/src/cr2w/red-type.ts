/** A stored type name, split at its outermost wrapper. */
export interface RedType {
  readonly kind: 'array' | 'handle' | 'reference' | 'curve' | 'plain';
  /** The element or target type; for `plain`, the name itself. */
  readonly inner: string;
}

const WRAPPER = /^(?:(array:|static:\d+,|\[\d+\])|(w?handle:)|(ra?Ref:)|curveData:)/;

export function parseType(name: string): RedType {
  const match = WRAPPER.exec(name);
  if (!match) return { kind: 'plain', inner: name };
  const kind = match[1] ? 'array' : match[2] ? 'handle' : match[3] ? 'reference' : 'curve';
  return { kind, inner: name.slice(match[0].length) };
}

/** The types of fixed width, by the `ByteReader` method that reads them. */
export const NUMERIC_TYPES = new Map<
  string,
  'u8' | 'i8' | 'u16' | 'i16' | 'u32' | 'i32' | 'u64' | 'i64' | 'f32' | 'f64'
>([
  ['Uint8', 'u8'],
  ['Int8', 'i8'],
  ['Uint16', 'u16'],
  ['Int16', 'i16'],
  ['Uint32', 'u32'],
  ['Int32', 'i32'],
  ['Uint64', 'u64'],
  ['Int64', 'i64'],
  ['Float', 'f32'],
  ['Double', 'f64'],
  ['TweakDBID', 'u64'],
  ['CRUID', 'u64'],
  ['CDateTime', 'u64'],
  ['gamedataLocKeyWrapper', 'u64'],
]);
