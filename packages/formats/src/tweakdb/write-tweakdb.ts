import { ByteWriter } from '../bytes/byte-writer.js';
import { depotHash } from '../bytes/depot-path.js';
import { fnv1a64 } from '../bytes/hash.js';
import { elementType, type FlatElements, type FlatType } from './flat-types.js';
import * as layout from './layout.js';
import { flatId, tweakId, type TweakId } from './tweak-id.js';

/** Records are given by name and resources by depot path. */
type ElementDrafts = Omit<FlatElements, 'TweakDBID' | 'raRef:CResource'> & {
  TweakDBID: string;
  'raRef:CResource': string;
};

/** A flat's type and value, such as `['array:CName', ['hide_Hair']]`. */
export type FlatDraft = {
  [Type in keyof ElementDrafts]:
    | readonly [Type, ElementDrafts[Type]]
    | readonly [`array:${Type}`, readonly ElementDrafts[Type][]];
}[keyof ElementDrafts];

export interface RecordDraft {
  readonly name: string;
  /** Such as `Clothing`. */
  readonly type: string;
  /** Inherited values too: a compiled record has no base. */
  readonly flats?: Readonly<Record<string, FlatDraft>>;
}

const floats = (out: ByteWriter, values: readonly number[]): void =>
  values.forEach((value) => out.f32(value));

const WRITERS: {
  readonly [Type in keyof ElementDrafts]: (out: ByteWriter, value: ElementDrafts[Type]) => unknown;
} = {
  Bool: (out, value) => out.u8(Number(value)),
  Int32: (out, value) => out.u32(value),
  Float: (out, value) => out.f32(value),
  String: (out, value) => out.vstring(value),
  CName: (out, value) => out.vstring(value),
  TweakDBID: (out, name) => out.u64(tweakId(name)),
  'raRef:CResource': (out, path) => out.u64(depotHash(path)),
  gamedataLocKeyWrapper: (out, key) => out.u64(key),
  Vector2: floats,
  Vector3: floats,
  Quaternion: floats,
  EulerAngles: floats,
};

/** Rows of an id and a number, in the game's order: by the name's hash. */
function writeIdTable(out: ByteWriter, rows: ReadonlyMap<TweakId, number>): void {
  const lengthBits = 2 ** 8;
  const byHash = Float64Array.from(
    rows.keys(),
    (id) => (id >>> 0) * lengthBits + Math.floor(id / 2 ** 32),
  );
  out.u32(rows.size);
  for (const key of byHash.sort()) {
    const [hash, length] = [Math.floor(key / lengthBits), key % lengthBits];
    out
      .u32(hash)
      .u32(length)
      .u32(rows.get(length * 2 ** 32 + hash)!);
  }
}

class BlockDraft {
  readonly keys = new Map<TweakId, number>();
  readonly values = new ByteWriter();
  readonly positions = new Map<string, number>();

  add(id: TweakId, [type, value]: FlatDraft): void {
    const spelling = Array.isArray(value) ? `${value.length}:${value.join('\0')}` : String(value);
    if (!this.positions.has(spelling)) {
      this.positions.set(spelling, this.positions.size);
      const isArray = type !== elementType(type);
      const elements = (isArray ? value : [value]) as readonly never[];
      if (isArray) this.values.vlq(elements.length);
      for (const element of elements) WRITERS[elementType(type)](this.values, element);
    }
    this.keys.set(id, this.positions.get(spelling)!);
  }
}

/** Compiles records to a `tweakdb.bin`, with no queries and no group tags. */
export function writeTweakDb(records: Iterable<RecordDraft>): Uint8Array {
  const recordTypes = new Map<TweakId, number>();
  const blocks = new Map<FlatType, BlockDraft>();
  for (const { name, type, flats = {} } of records) {
    const id = tweakId(name);
    recordTypes.set(id, layout.recordTypeHash(type));
    for (const [field, flat] of Object.entries(flats)) {
      if (!blocks.has(flat[0])) blocks.set(flat[0], new BlockDraft());
      blocks.get(flat[0])!.add(flatId(id, field), flat);
    }
  }

  const out = new ByteWriter();
  out.u32(layout.TWEAKDB_MAGIC).u32(layout.BLOB_VERSION).u32(layout.PARSER_VERSION).u32(0);
  const sections = out.reserve(16);
  out.setU32(sections, out.length).u32(blocks.size);
  const offsetFields = Array.from(blocks, ([type, block]) =>
    out.u64(fnv1a64(type)).u32(block.positions.size).u32(block.keys.size).reserve(4),
  );
  [...blocks.values()].forEach((block, position) => {
    out.setU32(offsetFields[position], out.length);
    writeIdTable(out.u32(block.positions.size).bytes(block.values.finish()), block.keys);
  });
  writeIdTable(out.setU32(sections + 4, out.length), recordTypes);
  out.setU32(sections + 8, out.length).u32(0);
  return out
    .setU32(sections + 12, out.length)
    .u32(0)
    .finish();
}

/** Lists record names as a `tweakdb.str`, since the database itself holds none. */
export function writeTweakNames(names: readonly string[]): Uint8Array {
  const out = new ByteWriter().u32(layout.TWEAK_NAMES_MAGIC).u32(1).u32(names.length).u32(0).u32(0);
  for (const name of names) out.vstring(name);
  return out.finish();
}
