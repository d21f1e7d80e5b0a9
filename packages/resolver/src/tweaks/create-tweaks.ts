import { tweakId, type TweakId } from '@v/formats';
import { gameRecordName, recordTypeHash } from '@v/formats/internal';
import type { Changeset } from './changeset.js';
import { FlatReader, originOf } from './flat-reader.js';
import type { DroppedRecord, Flat, FlatKinds, RecordRef, TweakRecord, Tweaks } from './tweaks.js';

export interface TweakExtras {
  readonly dropped: readonly DroppedRecord[];
  /** The bases of compiled records. */
  readonly compiledBases?: ReadonlyMap<TweakId, TweakId>;
  /** Reads the names of compiled records. */
  readonly readNames?: () => Promise<readonly string[]>;
}

export function createTweaks(
  changes: Changeset,
  { dropped, compiledBases, readNames }: TweakExtras,
): Tweaks {
  const { database, declarations, names, typeNames, writes } = changes;
  const reader = new FlatReader(changes, compiledBases);
  // Inline records join both maps as they are read, and belong in no list.
  const [declaredIds, writtenIds] = [[...declarations.keys()], [...writes.keys()]];
  let namesLoaded: Promise<void> | undefined;

  const idOf = (record: string | TweakId): TweakId =>
    typeof record === 'string' ? tweakId(record) : record;
  const nameOf = (id: TweakId): string | undefined => names.get(id) ?? gameRecordName(id);
  const named = ({ id }: RecordRef): RecordRef => {
    const name = nameOf(id);
    return name === undefined ? { id } : { id, name };
  };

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
      return nameOf(id);
    },
    type: typeNames.get(changes.typeOf(id) ?? 0),
    compiled: changes.isCompiled(id),
    base: declarations.get(id)?.base,
    origins: (writes.get(id) ?? []).map(({ source, entry }) => originOf(source, entry.line)),
    get: (field, kind) => readFlat(id, field, kind)?.value,
    flat: (field, kind) => readFlat(id, field, kind),
  });

  function idsOfType(type: string): TweakId[] {
    const hash = recordTypeHash(type);
    typeNames.set(hash, type);
    const declared = declaredIds.filter(
      (id) => changes.typeOf(id) === hash && !changes.isCompiled(id),
    );
    return [...(database?.recordsOfType(type) ?? []), ...declared];
  }

  const tweakedIds = (mod?: string): TweakId[] =>
    writtenIds
      .filter((id) => mod === undefined || writes.get(id)!.some(({ source }) => source.mod === mod))
      .filter((id) => changes.typeOf(id) !== undefined);

  return {
    record(record) {
      const id = idOf(record);
      if (!changes.has(id)) return undefined;
      if (typeof record === 'string') changes.learnName(id, record);
      return recordOf(id);
    },
    idsOfType,
    recordsOfType: (type) => idsOfType(type).map(recordOf),
    tweakedIds,
    tweakedRecords: (mod) => tweakedIds(mod).map(recordOf),
    editsOf: (record) =>
      reader
        .editsOf(idOf(record))
        .map(({ source, line, field, value }) => ({ ...originOf(source, line), field, value })),
    dropped,
    nameOf,
    loadNames: () =>
      (namesLoaded ??= (async () => {
        for (const name of (await readNames?.()) ?? []) names.set(tweakId(name), name);
      })()),
  };
}
