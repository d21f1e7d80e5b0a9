import { recordTypeHash, tweakId, type TweakId } from '@v/formats';
import type { Changeset } from './changeset.js';
import { FlatReader, originOf } from './flat-reader.js';
import type { Flat, FlatKinds, RecordRef, TweakRecord, Tweaks } from './tweaks.js';

/** The database stores a type as a hash, so only those that are spelt somewhere can be named. */
const KNOWN_TYPES = [
  'AttachmentSlot',
  'Character',
  'Clothing',
  'ConsumableItem',
  'EquipmentArea',
  'Item',
  'ItemsFactoryAppearanceSuffixBase',
  'ItemType',
  'UIIcon',
  'WeaponItem',
];

export interface TweakExtras {
  /** The bases of compiled records. */
  readonly compiledBases?: ReadonlyMap<TweakId, TweakId>;
  /** Reads the names of compiled records. */
  readonly readNames?: () => Promise<readonly string[]>;
}

export function createTweaks(
  changes: Changeset,
  { compiledBases, readNames }: TweakExtras,
): Tweaks {
  const { database, declarations, names, typeNames, writes } = changes;
  for (const type of KNOWN_TYPES) typeNames.set(recordTypeHash(type), type);
  const reader = new FlatReader(changes, compiledBases);
  // Inline records join both maps as they are read, and belong in no list.
  const [declaredIds, writtenIds] = [[...declarations.keys()], [...writes.keys()]];
  let namesLoaded: Promise<void> | undefined;

  const idOf = (record: string | TweakId): TweakId =>
    typeof record === 'string' ? tweakId(record) : record;
  const named = ({ id }: RecordRef): RecordRef =>
    names.has(id) ? { id, name: names.get(id) } : { id };

  function readFlat<Kind extends keyof FlatKinds>(
    id: TweakId,
    field: string,
    kind: Kind,
  ): Flat<FlatKinds[Kind]> | undefined {
    const flat = reader.read(id, field, kind);
    if (!flat || (kind !== 'record' && kind !== 'records')) return flat;
    const references = ([flat.value].flat() as RecordRef[])
      .filter((one) => one.id !== 0)
      .map(named);
    const value = kind === 'record' ? references[0] : references;
    return value && { ...flat, value: value as FlatKinds[Kind] };
  }

  const recordOf = (id: TweakId): TweakRecord => ({
    id,
    get name() {
      return names.get(id);
    },
    type: typeNames.get(changes.typeOf(id) ?? 0),
    compiled: !declarations.has(id),
    base: declarations.get(id)?.base,
    origins: (writes.get(id) ?? []).map(({ source, entry }) => originOf(source, entry.line)),
    get: (field, kind) => readFlat(id, field, kind)?.value,
    flat: (field, kind) => readFlat(id, field, kind),
  });

  return {
    record(record) {
      const id = idOf(record);
      if (!changes.has(id)) return undefined;
      if (typeof record === 'string' && !record.startsWith('<')) names.set(id, record);
      return recordOf(id);
    },
    recordsOfType(type) {
      const hash = recordTypeHash(type);
      typeNames.set(hash, type);
      const declared = declaredIds.filter((id) => changes.typeOf(id) === hash);
      return [...(database?.recordsOfType(type) ?? []), ...declared].map(recordOf);
    },
    tweakedRecords: (mod) =>
      writtenIds
        .filter(
          (id) => mod === undefined || writes.get(id)!.some(({ source }) => source.mod === mod),
        )
        .filter((id) => changes.has(id))
        .map(recordOf),
    editsOf: (record) =>
      reader
        .editsOf(idOf(record))
        .map(({ source, line, field, value }) => ({ ...originOf(source, line), field, value })),
    dropped: changes.dropped,
    nameOf: (id) => names.get(id),
    loadNames: () =>
      (namesLoaded ??= (async () => {
        for (const name of (await readNames?.()) ?? []) names.set(tweakId(name), name);
      })()),
  };
}
