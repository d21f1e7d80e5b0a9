import type { ByteReader } from '../bytes/byte-reader.js';
import { readTweakId, type TweakId } from './tweak-id.js';

/** What each type of flat holds. Vectors, quaternions and angles are their bare components. */
export interface FlatElements {
  Bool: boolean;
  Int32: number;
  Float: number;
  String: string;
  CName: string;
  TweakDBID: TweakId;
  'raRef:CResource': bigint;
  gamedataLocKeyWrapper: bigint;
  Vector2: readonly number[];
  Vector3: readonly number[];
  Quaternion: readonly number[];
  EulerAngles: readonly number[];
}

export type FlatValues = FlatElements & {
  [Type in keyof FlatElements as `array:${Type}`]: readonly FlatElements[Type][];
};

export type FlatType = keyof FlatValues;

interface ElementCodec<Value> {
  /** Absent for text. */
  readonly size?: number;
  read(reader: ByteReader): Value;
}

const text: ElementCodec<string> = { read: (reader) => reader.vstring() };
const hash: ElementCodec<bigint> = { size: 8, read: (reader) => reader.u64() };
const floats = (length: number): ElementCodec<number[]> => ({
  size: 4 * length,
  read: (reader) => Array.from({ length }, () => reader.f32()),
});

const ELEMENTS: { readonly [Type in keyof FlatElements]: ElementCodec<FlatElements[Type]> } = {
  Bool: { size: 1, read: (reader) => reader.u8() !== 0 },
  Int32: { size: 4, read: (reader) => reader.i32() },
  Float: { size: 4, read: (reader) => reader.f32() },
  String: text,
  CName: text,
  TweakDBID: { size: 8, read: readTweakId },
  'raRef:CResource': hash,
  gamedataLocKeyWrapper: hash,
  Vector2: floats(2),
  Vector3: floats(3),
  Quaternion: floats(4),
  EulerAngles: floats(3),
};

export const listFlatTypes = (): FlatType[] =>
  Object.keys(ELEMENTS).flatMap((type) => [type, `array:${type}`] as FlatType[]);

export const elementType = (type: FlatType): keyof FlatElements =>
  type.replace('array:', '') as keyof FlatElements;

export interface FlatCodec extends ElementCodec<unknown> {
  /** Steps over one value without building it. */
  skip(reader: ByteReader): void;
}

export function flatCodec(type: FlatType): FlatCodec {
  const element: ElementCodec<unknown> = ELEMENTS[elementType(type)];
  const skipElements = (reader: ByteReader, count: number): void => {
    if (element.size) return void reader.skip(count * element.size);
    for (let left = reader.fits(count, 1); left > 0; left--) {
      const length = reader.vlq();
      reader.skip(length > 0 ? length * 2 : -length);
    }
  };
  if (type === elementType(type)) return { ...element, skip: (reader) => skipElements(reader, 1) };
  return {
    skip: (reader) => skipElements(reader, reader.vlq()),
    read: (reader) =>
      Array.from({ length: reader.fits(reader.vlq(), 1) }, () => element.read(reader)),
  };
}
