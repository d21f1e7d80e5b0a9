import type { TweakId, YamlNode } from '@v/formats';
import type { DropCause } from './notes.js';

export type { DropCause };

/** A reference to a record. The compiled database has no names, so many are ids alone. */
export interface RecordRef {
  readonly id: TweakId;
  readonly name?: string;
}

/** A reference to a resource; `path` is known when a tweak file gave it. */
export interface ResourceFlat {
  readonly hash: bigint;
  readonly path?: string;
}

/** The ways to read a flat. A tweak file holds text, so the reader says which type it expects. */
export interface FlatKinds {
  /** `CName` or `String`; `None` reads as empty. */
  name: string;
  names: readonly string[];
  /** A reference to no record reads as an absent flat. */
  record: RecordRef;
  records: readonly RecordRef[];
  number: number;
  boolean: boolean;
  resource: ResourceFlat;
  /** A primary key as decimal text, or a secondary key; empty for none. */
  locKey: string;
}

/** A line of a tweak file. */
export interface TweakOrigin {
  readonly file: string;
  readonly line: number;
  readonly mod?: string;
}

export interface Flat<Value> {
  readonly value: Value;
  /** The lines that made the value, in the order applied. Empty for a compiled value. */
  readonly origins: readonly TweakOrigin[];
}

/** A record as it stands once every tweak file is applied. */
export interface TweakRecord extends RecordRef {
  /** Such as `Clothing`; undefined for a compiled type that has no bearing on V's looks. */
  readonly type?: string;
  /** It is in the game's own database. */
  readonly compiled: boolean;
  /** Its `$base`. */
  readonly base?: RecordRef;
  /** Each entry that declares or edits it, in load order. */
  readonly origins: readonly TweakOrigin[];
  get<Kind extends keyof FlatKinds>(field: string, kind: Kind): FlatKinds[Kind] | undefined;
  /** The same value with its provenance. */
  flat<Kind extends keyof FlatKinds>(field: string, kind: Kind): Flat<FlatKinds[Kind]> | undefined;
}

/** One assignment or list edit in a tweak file. */
export interface FieldEdit extends TweakOrigin {
  readonly field: string;
  /** The value after `$instances`. */
  readonly value: YamlNode;
}

/** A record that a tweak file declares and TweakXL drops, such as for an unknown `$base`. */
export interface DroppedRecord extends TweakOrigin {
  readonly name: string;
  readonly base?: string;
  readonly cause: DropCause;
  /** The cause in words. */
  readonly reason: string;
}

/** The compiled TweakDB with TweakXL's changes on top. Values are worked out on first use. */
export interface Tweaks {
  record(nameOrId: string | TweakId): TweakRecord | undefined;
  /** Every record of a type, such as `Clothing`: compiled ones, then those of mods. */
  recordsOfType(type: string): TweakRecord[];
  /** The ids of `recordsOfType`, which take far less memory. */
  idsOfType(type: string): TweakId[];
  /** Every record that a tweak file declares or edits, in load order; or only one mod's files. */
  tweakedRecords(mod?: string): TweakRecord[];
  /** The ids of `tweakedRecords`. */
  tweakedIds(mod?: string): TweakId[];
  /** What tweak files write to a record itself, in load order. */
  editsOf(nameOrId: string | TweakId): FieldEdit[];
  readonly dropped: readonly DroppedRecord[];
  nameOf(id: TweakId): string | undefined;
  /**
   * Learns the names of compiled records other than the game's clothing, which are always known,
   * from the list that Cyber Engine Tweaks ships, where the install has one.
   */
  loadNames(): Promise<void>;
}
