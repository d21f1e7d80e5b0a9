import {
  recordTypeHash,
  tweakId,
  yamlField,
  yamlText,
  type TweakDb,
  type TweakEntry,
  type TweakFile,
  type TweakId,
} from '@v/formats';
import type { Note } from '../notes.js';
import type { Owner } from '../sources/layered-folder.js';
import { conditionsHold } from './conditions.js';
import { parseRecordRef, parseRecordType } from './flat-text.js';
import type { DropCause, DroppedRecord, RecordRef } from './tweaks.js';

/** Real chains are three or four records long. */
export const MAX_BASE_CHAIN = 100;
/** The keys of a vector, a quaternion, angles or a colour. */
const STRUCT_KEY = /^(?:[xyzijkr]|roll|pitch|yaw|red|green|blue|alpha)$/;

export interface TweakSource extends Owner {
  readonly file: string;
}

/** An entry that sets a record's fields, or with `field`, that one alone. */
export interface Write {
  readonly source: TweakSource;
  readonly entry: TweakEntry;
  readonly field?: string;
}

/** A record that the compiled database lacks. */
export interface Declaration {
  /** As `recordTypeHash` gives it. An inline record may leave it to its field. */
  readonly type: number | undefined;
  readonly base?: RecordRef;
  readonly depth: number;
}

/** Every tweak file's entries, sorted by record. Only names and bases are read here, never values. */
export class Changeset {
  readonly declarations = new Map<TweakId, Declaration>();
  readonly writes = new Map<TweakId, Write[]>();
  readonly names = new Map<TweakId, string>();
  readonly dropped: DroppedRecord[] = [];
  /** The type names that files have spelt, by hash. */
  readonly typeNames = new Map<number, string>();

  constructor(
    readonly database: TweakDb | undefined,
    readonly ep1: boolean,
    readonly notes: Note[],
  ) {}

  has(id: TweakId): boolean {
    return this.declarations.has(id) || this.database?.recordType(id) !== undefined;
  }

  typeOf(id: TweakId): number | undefined {
    return this.declarations.get(id)?.type ?? this.database?.recordType(id);
  }

  addFile(source: TweakSource, { yaml, entries }: TweakFile): void {
    if (!conditionsHold((key) => yamlField(yaml, key), this.ep1)) return;
    for (const entry of entries) {
      if (conditionsHold((key) => entry.attribute(key), this.ep1)) this.#addEntry(source, entry);
    }
  }

  /** Declares a map that stands where a reference belongs. It may name neither base nor type. */
  addInline(source: TweakSource, entry: TweakEntry): RecordRef {
    const id = tweakId(entry.name);
    if (!this.has(id)) {
      this.declarations.set(id, this.#declaration(entry, parseRecordRef(entry.attribute('$base'))));
      this.#write(id, entry.name, { source, entry });
    }
    return { id, name: entry.name };
  }

  #addEntry(source: TweakSource, entry: TweakEntry): void {
    const { name, template } = entry;
    if (template.kind !== 'map' || yamlField(template, '$value'))
      return this.#addFlat(source, entry);
    const id = tweakId(name);
    const base = parseRecordRef(entry.attribute('$base'));
    if (this.has(id)) {
      const baseType = base && this.typeOf(base.id);
      if (baseType === undefined || baseType === this.typeOf(id)) {
        return this.#write(id, name, { source, entry });
      }
      return this.#drop(
        source,
        entry,
        'other-type',
        'it exists already, with another type than its $base',
      );
    }
    const isRecord = base !== undefined || yamlField(template, '$type') !== undefined;
    if (this.#namesField(name, isRecord)) return this.#addFlat(source, entry);
    if (!isRecord) {
      if (template.pairs.every(({ key }) => STRUCT_KEY.test(key))) return;
      return this.#drop(
        source,
        entry,
        'no-base',
        'no such record exists, and it has no $base or $type',
        name,
      );
    }
    if (base && !this.has(base.id)) {
      const missing = yamlText(entry.attribute('$base'));
      const reason = `its $base, ${missing}, is not in the game or declared before it`;
      return this.#drop(source, entry, 'unknown-base', reason, missing);
    }
    const declaration = this.#declaration(entry, base);
    if (declaration.depth > MAX_BASE_CHAIN) {
      return this.#drop(
        source,
        entry,
        'long-chain',
        `its chain of $base is over ${MAX_BASE_CHAIN} records long`,
      );
    }
    this.declarations.set(id, declaration);
    this.#write(id, name, { source, entry });
  }

  #declaration(entry: TweakEntry, base: RecordRef | undefined): Declaration {
    if (base && this.has(base.id)) {
      if (base.name) this.names.set(base.id, base.name);
      const depth = (this.declarations.get(base.id)?.depth ?? 0) + 1;
      return { type: this.typeOf(base.id), base, depth };
    }
    const typeName = parseRecordType(entry.attribute('$type'));
    if (typeName === undefined) return { type: undefined, depth: 0 };
    const type = recordTypeHash(typeName);
    this.typeNames.set(type, typeName);
    return { type, depth: 0 };
  }

  /** Whether a name is `<record>.<field>`, so that a map under it is that field's value. */
  #namesField(name: string, looksLikeRecord: boolean): boolean {
    const dot = name.lastIndexOf('.');
    if (dot === name.indexOf('.') || !this.has(tweakId(name.slice(0, dot)))) return false;
    // Fields start in lower case. Mods also name records of their own below another's name.
    return !looksLikeRecord || /^[a-z][a-zA-Z]*$/.test(name.slice(dot + 1));
  }

  #addFlat(source: TweakSource, entry: TweakEntry): void {
    const dot = entry.name.lastIndexOf('.');
    if (dot === -1) return;
    const owner = entry.name.slice(0, dot);
    this.#write(tweakId(owner), owner, { source, entry, field: entry.name.slice(dot + 1) });
  }

  #write(id: TweakId, name: string, write: Write): void {
    const writes = this.writes.get(id);
    if (writes) writes.push(write);
    else this.writes.set(id, [write]);
    if (!name.startsWith('<')) this.names.set(id, name);
  }

  #drop(
    { file, mod }: TweakSource,
    entry: TweakEntry,
    cause: DropCause,
    reason: string,
    missing?: string,
  ): void {
    const { name } = entry;
    const baseNode = entry.attribute('$base');
    const line = baseNode?.line ?? entry.line;
    const last = this.dropped.at(-1);
    this.dropped.push({ name, file, line, mod, cause, reason, base: yamlText(baseNode) });
    // The instances of one template fail alike, and share a note.
    if (last?.file === file && last.line === line && last.reason === reason) return;
    const message = `TweakXL drops ${entry.isInstance ? `${name} and its sister instances` : name}: ${reason}.`;
    const note = { record: name, message, file, line, ...(missing && { missing }) };
    this.notes.push(
      baseNode
        ? { code: 'record-base-unknown', base: yamlText(baseNode), cause, ...note }
        : { code: 'record-unknown', ...note },
    );
  }
}
