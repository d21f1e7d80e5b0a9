import { HashChains, NO_ROW } from '../archive/hash-chains.js';
import { ByteReader } from '../bytes/byte-reader.js';
import { fnv1a64 } from '../bytes/hash.js';
import type { ReadOptions } from '../read-options.js';
import {
  flatCodec,
  listFlatTypes,
  type FlatCodec,
  type FlatType,
  type FlatValues,
} from './flat-types.js';
import * as layout from './layout.js';
import { readTweakId, type TweakId } from './tweak-id.js';

/** A count, then rows of an id and a number. Indexed on the first lookup, in whatever order. */
class IdTable {
  readonly count: number;
  readonly #rows: ByteReader;
  #chains?: HashChains;

  constructor(reader: ByteReader) {
    this.count = reader.u32();
    this.#rows = reader.take(this.count * layout.ID_ROW_BYTES);
  }

  idAt(row: number): TweakId {
    return readTweakId(this.#rows.at(this.#rows.offset + row * layout.ID_ROW_BYTES));
  }

  valueAt(row: number): number {
    return this.#rows.view.getUint32(this.#rows.offset + row * layout.ID_ROW_BYTES + 8, true);
  }

  get(id: TweakId): number | undefined {
    if (!this.#chains) {
      this.#chains = new HashChains(this.count);
      this.#chains.addRows(this.#rows.view, this.#rows.offset, layout.ID_ROW_BYTES, this.count);
    }
    for (let row = this.#chains.first(id | 0); row !== NO_ROW; row = this.#chains.next(row)) {
      const hash = this.#rows.view.getInt32(this.#rows.offset + row * layout.ID_ROW_BYTES, true);
      if (hash === (id | 0) && this.idAt(row) === id) return this.valueAt(row);
    }
    return undefined;
  }
}

/** The values of one type, and the keys that share them. */
class FlatBlock {
  readonly keys: IdTable;
  readonly #reader: ByteReader;
  readonly #codec: FlatCodec;
  readonly #valueCount: number;
  readonly #startOf: (value: number) => number;

  constructor(reader: ByteReader, type: FlatType) {
    this.#reader = reader;
    this.#codec = flatCodec(type);
    const { size } = this.#codec;
    this.#valueCount = reader.fits(reader.u32(), size ?? 1);
    if (size) {
      const first = reader.skip(this.#valueCount * size);
      this.#startOf = (value) => first + value * size;
    } else {
      const starts = new Uint32Array(this.#valueCount);
      for (let value = 0; value < starts.length; value++) {
        starts[value] = reader.offset;
        this.#codec.skip(reader);
      }
      this.#startOf = (value) => starts[value];
    }
    this.keys = new IdTable(reader);
  }

  valueAt(value: number): unknown {
    if (value >= this.#valueCount) {
      this.#reader.fail('corrupt', `a flat names value ${value} of ${this.#valueCount}`);
    }
    return this.#codec.read(this.#reader.at(this.#startOf(value)));
  }
}

/** A compiled TweakDB. It holds no names: everything is found by id. */
export interface TweakDb {
  readonly recordCount: number;
  /** How many flats it holds of each type that can be read. */
  readonly flatCounts: ReadonlyMap<FlatType, number>;
  /** The flat with this id, if it has this type. */
  flat<Type extends FlatType>(id: TweakId, type: Type): FlatValues[Type] | undefined;
  /** A record's type, as `recordTypeHash` gives it; undefined when there is no such record. */
  recordType(id: TweakId): number | undefined;
  /** Whether any record has this type, given as `recordTypeHash` gives it. */
  hasRecordType(hash: number): boolean;
  /** The records of a type, such as `Clothing`. */
  recordsOfType(type: string): TweakId[];
  /** Decodes every value, which lookups never need to, and throws at the first fault. */
  verify(): void;
}

/** Opens `tweakdb.bin`. The flats of a type are indexed when one of them is first asked for. */
export function readTweakDb(bytes: Uint8Array, options: ReadOptions = {}): TweakDb {
  const file = new ByteReader(bytes, options.file);
  if (bytes.length < 4 || file.u32() !== layout.TWEAKDB_MAGIC) {
    file.fail('unknown-format', 'not a TweakDB', 0);
  }
  const versions = `${file.u32()}.${file.u32()}`;
  const supported = `${layout.BLOB_VERSION}.${layout.PARSER_VERSION}`;
  if (versions !== supported) {
    file.fail('unsupported', `TweakDB version ${versions} is not ${supported} (game 2.x)`, 4);
  }
  file.skip(4);
  const types = file.at(file.u32());
  const records = new IdTable(file.at(file.u32()));

  const typesByHash = new Map(listFlatTypes().map((type) => [fnv1a64(type), type]));
  const flatCounts = new Map<FlatType, number>();
  const starts = new Map<FlatType, number>();
  for (let left = types.fits(types.u32(), layout.TYPE_ROW_BYTES); left > 0; left--) {
    const type = typesByHash.get(types.u64());
    const [, keyCount, start] = [types.u32(), types.u32(), types.u32()];
    if (!type) continue;
    file.at(start).fits(keyCount, layout.ID_ROW_BYTES);
    flatCounts.set(type, keyCount);
    starts.set(type, start);
  }

  const blocks = new Map<FlatType, FlatBlock>();
  function blockOf(type: FlatType): FlatBlock | undefined {
    const start = starts.get(type);
    if (start !== undefined && !blocks.has(type)) {
      blocks.set(type, new FlatBlock(file.at(start), type));
    }
    return blocks.get(type);
  }

  let recordTypes: Set<number> | undefined;
  return {
    recordCount: records.count,
    flatCounts,
    flat<Type extends FlatType>(id: TweakId, type: Type) {
      const block = blockOf(type);
      const value = block?.keys.get(id);
      return value === undefined ? undefined : (block?.valueAt(value) as FlatValues[Type]);
    },
    recordType: (id) => records.get(id),
    hasRecordType(hash) {
      recordTypes ??= new Set(
        Array.from({ length: records.count }, (_, row) => records.valueAt(row)),
      );
      return recordTypes.has(hash);
    },
    recordsOfType(type) {
      const hash = layout.recordTypeHash(type);
      const ids: TweakId[] = [];
      for (let row = 0; row < records.count; row++) {
        if (records.valueAt(row) === hash) ids.push(records.idAt(row));
      }
      return ids;
    },
    verify() {
      for (const type of starts.keys()) {
        const block = blockOf(type)!;
        const used = new Set<number>();
        for (let row = 0; row < block.keys.count; row++) used.add(block.keys.valueAt(row));
        for (const value of used) block.valueAt(value);
      }
    },
  };
}

/** Each compiled record's base, from TweakXL's `InheritanceMap.dat`. The database keeps none. */
export function readInheritanceMap(
  bytes: Uint8Array,
  options: ReadOptions = {},
): Map<TweakId, TweakId> {
  const file = new ByteReader(bytes, options.file);
  const count = (): number => file.fits(Number(file.u64()), 8);
  const bases = new Map<TweakId, TweakId>();
  for (let left = count(); left > 0; left--) {
    const base = readTweakId(file);
    for (let children = count(); children > 0; children--) bases.set(readTweakId(file), base);
  }
  return bases;
}
