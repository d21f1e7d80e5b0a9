import { parseTweakId, tweakId, type TweakDb, type TweakEntry, type TweakId } from '@v/formats';
import { recordTypeHash } from '@v/formats/internal';
import type { Owner } from '../sources/layered-folder.js';
import { defaultsOf, knownTypeNames } from './record-types.js';
import type { RecordRef } from './tweaks.js';

/** Real chains are three or four records long. */
export const MAX_BASE_CHAIN = 100;

export interface TweakSource extends Owner {
  readonly file: string;
  /** For a `.tweak` file, where its short names are looked for: its own package, then those it uses. */
  readonly packages?: readonly string[];
}

/** An entry that sets a record's fields, or with `field`, that one alone. */
export interface Write {
  readonly source: TweakSource;
  readonly entry: TweakEntry;
  readonly field?: string;
}

/** A record that a tweak file makes. */
export interface Declaration {
  /** As `recordTypeHash` gives it. An inline record may leave it to its field; a schema has none. */
  readonly type: number | undefined;
  readonly base?: RecordRef;
  /** Where it takes the fields that it does not set: its base, or its type's defaults. */
  readonly parent?: TweakId;
  readonly depth: number;
}

/** Every tweak file's entries, sorted by record. Their values are worked out later, on demand. */
export class Changeset {
  readonly declarations = new Map<TweakId, Declaration>();
  readonly writes = new Map<TweakId, Write[]>();
  readonly names = new Map<TweakId, string>();
  /** The type names that are spelt somewhere, by hash. */
  readonly typeNames = knownTypeNames();
  /** The types that exist for certain. One with no compiled record may exist too. */
  readonly #types = new Set(this.typeNames.keys());

  constructor(
    readonly database: TweakDb | undefined,
    readonly ep1: boolean,
  ) {}

  has(id: TweakId): boolean {
    return this.declarations.has(id) || this.isCompiled(id);
  }

  isCompiled(id: TweakId): boolean {
    return this.database?.recordType(id) !== undefined;
  }

  typeOf(id: TweakId): number | undefined {
    return this.declarations.get(id)?.type ?? this.database?.recordType(id);
  }

  isType(name: string): boolean {
    const hash = recordTypeHash(name);
    return this.#types.has(hash) || (this.database?.hasRecordType(hash) ?? false);
  }

  addType(name: string): void {
    this.#types.add(recordTypeHash(name));
  }

  /** The record that a name means in a file. A `.tweak` file may leave out the package. */
  find({ packages = [] }: TweakSource, reference: RecordRef): RecordRef | undefined {
    if (this.has(reference.id)) return reference;
    const name = packages
      .map((one) => `${one}.${reference.name}`)
      .find((one) => this.has(tweakId(one)));
    return name === undefined ? undefined : { id: tweakId(name), name };
  }

  cloneOf(base: RecordRef): Declaration {
    if (base.name) this.names.set(base.id, base.name);
    const depth = (this.declarations.get(base.id)?.depth ?? 0) + 1;
    return { type: this.typeOf(base.id), base, parent: base.id, depth };
  }

  instanceOf(typeName: string): Declaration {
    const type = recordTypeHash(typeName);
    this.typeNames.set(type, typeName);
    return { type, parent: defaultsOf(typeName), depth: 0 };
  }

  declare(source: TweakSource, entry: TweakEntry, declaration: Declaration): void {
    this.declarations.set(tweakId(entry.name), declaration);
    this.write(entry.name, { source, entry });
  }

  write(record: string, write: Write): void {
    const id = tweakId(record);
    const writes = this.writes.get(id);
    if (writes) writes.push(write);
    else this.writes.set(id, [write]);
    this.learnName(id, record);
  }

  learnName(id: TweakId, name: string): void {
    if (parseTweakId(name) === undefined) this.names.set(id, name);
  }
}
