import {
  flatId,
  TweakEntry,
  tweakId,
  type TweakId,
  type YamlNode,
  type YamlPair,
} from '@v/formats';
import { yamlField } from '@v/formats/internal';
import { isLateTweakFile } from '../sources/load-order.js';
import { ancestryOf, declarationOf } from './ancestry.js';
import { MAX_BASE_CHAIN, type Changeset, type TweakSource, type Write } from './changeset.js';
import { conditionsHold } from './conditions.js';
import { refusalOf } from './field-values.js';
import { FLAT_KINDS, type FlatKind, type ReadReference } from './flat-kinds.js';
import { parseRecordRef } from './flat-text.js';
import { applyListEdits, hasOperators, readListEdit, type ListEdit } from './list-operators.js';
import type { Flat, FlatKinds, TweakOrigin } from './tweaks.js';

/** How many `!append-from` may lead from one list to the next. */
const MAX_MERGE_DEPTH = 32;

/** A value that a tweak file gives to one field of one record. */
export interface Edit {
  readonly source: TweakSource;
  readonly field: string;
  readonly line: number;
  readonly value: YamlNode;
}

export const originOf = ({ file, mod }: TweakSource, line: number): TweakOrigin =>
  mod === undefined ? { file, line } : { file, line, mod };

/** A given mod wins over the install and over earlier ones, but not over an override among them. */
function rankOf({ given, file }: TweakSource): number {
  if (given === undefined) return -1;
  return isLateTweakFile(file) ? Number.MAX_SAFE_INTEGER : given;
}

const holdsMap = (node: YamlNode): boolean =>
  node.kind === 'map' || (node.kind === 'list' && node.items.some(holdsMap));

/** The fields that an entry sets, or only the `wanted` one. */
function pairsOf(entry: TweakEntry, wanted?: string): readonly YamlPair[] {
  const select = (map: YamlNode): readonly YamlPair[] =>
    (map.kind === 'map' ? map.pairs : []).filter(({ key }) =>
      wanted === undefined ? key[0] !== '$' : key === wanted,
    );
  // An entry keeps its whole value once that is expanded, which is too much for every item of a
  // large install. Only an inline record needs it, since its node is its identity.
  const pairs = select(entry.template).map((pair) => ({ ...pair, value: entry.fill(pair.value) }));
  return pairs.some(({ value }) => holdsMap(value)) ? select(entry.value) : pairs;
}

function editsIn({ source, field, entry }: Write, ep1: boolean, wanted?: string): Edit[] {
  if (field !== undefined) {
    if (wanted !== undefined && field !== wanted) return [];
    return [
      { source, field, line: entry.line, value: yamlField(entry.value, '$value') ?? entry.value },
    ];
  }
  return pairsOf(entry, wanted).flatMap((pair) => {
    // A `.tweak` file may put a condition on one flat.
    const inner = source.packages && yamlField(pair.value, '$value');
    if (inner && !conditionsHold((key) => yamlField(pair.value, key), ep1)) return [];
    return { source, field: pair.key, line: pair.line, value: inner ?? pair.value };
  });
}

/** Works out single flats as TweakXL's commit would leave them: assignments, clones, operators. */
export class FlatReader {
  /** Lists that others merge. */
  readonly #merged = new Map<string, readonly unknown[]>();
  readonly #inlineNumbers = new Map<YamlNode, number>();
  /** The flats being worked out. Merging one of them would be a cycle, and adds nothing. */
  readonly #reading: TweakId[] = [];

  constructor(
    readonly changes: Changeset,
    /** The bases of compiled records. */
    readonly compiledBases: ReadonlyMap<TweakId, TweakId> | undefined,
  ) {}

  /** What is written to the record itself, or to one field of it, the winner last. */
  editsOf(record: TweakId, field?: string): Edit[] {
    return (this.changes.writes.get(record) ?? [])
      .flatMap((write) => editsIn(write, this.changes.ep1, field))
      .sort((a, b) => rankOf(a.source) - rankOf(b.source));
  }

  read<Kind extends keyof FlatKinds>(
    record: TweakId,
    field: string,
    kindName: Kind,
  ): Flat<FlatKinds[Kind]> | undefined {
    this.#reading.push(flatId(record, field));
    try {
      return this.#read(record, field, kindName) as Flat<FlatKinds[Kind]> | undefined;
    } finally {
      this.#reading.pop();
    }
  }

  #read(record: TweakId, field: string, kindName: keyof FlatKinds): Flat<unknown> | undefined {
    const kind: FlatKind<unknown> = FLAT_KINDS[kindName];
    const compiled = (id: TweakId): unknown =>
      this.changes.database && kind.compiled(this.changes.database, flatId(id, field));
    // From the record up through its bases, as far as the first that assigns the field.
    const levels: { owner: TweakId; edits: Edit[] }[] = [];
    let assigned: Flat<unknown> | undefined;
    let own: unknown;
    for (let owner: TweakId | undefined = record; owner !== undefined && !assigned;) {
      const edits = this.editsOf(owner, field);
      levels.unshift({ owner, edits: edits.filter((edit) => hasOperators(edit.value)) });
      const declaration = this.changes.declarations.get(owner);
      const value = declaration ? undefined : compiled(owner);
      own ??= value;
      // A compiled base's assignment reaches only the descendants that still hold its value.
      if (declaration || sameValue(own, value)) assigned = this.#lastAssignment(owner, edits, kind);
      let base: TweakId | undefined = declaration
        ? declaration.parent
        : this.compiledBases?.get(owner);
      if (!declaration && base !== undefined) {
        // A base that a REDmod redefines would repeat list items that the compiled value holds.
        if (this.changes.declarations.has(base) || !inherits(value, compiled(base)))
          base = undefined;
      }
      owner = levels.length > MAX_BASE_CHAIN ? undefined : base;
    }
    assigned ??= own === undefined ? undefined : { value: own, origins: [] };
    const { element } = kind;
    if (!element || levels.every(({ edits }) => edits.length === 0)) return assigned;

    const origins = [...(assigned?.origins ?? [])];
    const listEdits = levels.map(({ owner, edits }) =>
      edits.flatMap((edit) =>
        (edit.value.kind === 'list' ? edit.value.items : []).flatMap(
          (item): ListEdit<unknown>[] => {
            const listEdit = readListEdit(item, {
              element: (node) => element.parse(node, this.#referenceReader(owner, edit)),
              listAt: (node) => this.#mergedList(node, kindName),
              compiled: () => (compiled(owner) ?? []) as unknown[],
            });
            if (listEdit) origins.push(originOf(edit.source, item.line));
            return listEdit ? [listEdit] : [];
          },
        ),
      ),
    );
    const list = (assigned?.value ?? []) as unknown[];
    return { value: applyListEdits(list, listEdits, (one) => element.key(one as never)), origins };
  }

  #lastAssignment(
    owner: TweakId,
    edits: readonly Edit[],
    kind: FlatKind<unknown>,
  ): Flat<unknown> | undefined {
    for (const edit of edits.toReversed()) {
      if (hasOperators(edit.value) || refusalOf(edit.field, edit.value)) continue;
      const value = kind.parse(edit.value, this.#referenceReader(owner, edit));
      if (value !== undefined) return { value, origins: [originOf(edit.source, edit.line)] };
    }
    return undefined;
  }

  #referenceReader(owner: TweakId, { source, field }: Edit): ReadReference {
    const { changes } = this;
    return (node) => {
      if (node.kind !== 'map') {
        const written = parseRecordRef(node);
        const reference = (source.packages && written && changes.find(source, written)) || written;
        if (reference?.name) changes.names.set(reference.id, reference.name);
        return reference;
      }
      if (!conditionsHold((key) => yamlField(node, key), changes.ep1)) return undefined;
      if (!this.#inlineNumbers.has(node)) this.#inlineNumbers.set(node, this.#inlineNumbers.size);
      const name = `${changes.names.get(owner)}.${field}$${this.#inlineNumbers.get(node)}`;
      const [id, entry] = [tweakId(name), new TweakEntry(name, node.line, node)];
      if (!changes.has(id)) {
        changes.declare(source, entry, declarationOf(changes, ancestryOf(changes, source, entry)));
      }
      return { id, name };
    };
  }

  #mergedList(node: YamlNode, kindName: keyof FlatKinds): readonly unknown[] {
    const name = parseRecordRef(node)?.name ?? '';
    const dot = name.lastIndexOf('.');
    if (dot === -1 || this.#reading.includes(tweakId(name))) return [];
    const key = `${kindName} ${name}`;
    if (!this.#merged.has(key) && this.#reading.length <= MAX_MERGE_DEPTH) {
      const flat = this.read(tweakId(name.slice(0, dot)), name.slice(dot + 1), kindName);
      this.#merged.set(key, (flat?.value ?? []) as unknown[]);
    }
    return this.#merged.get(key) ?? [];
  }
}

/** Compiled values are plain, or an id or a hash in an object, or lists of these. */
function sameValue(a: unknown, b: unknown): boolean {
  if (Array.isArray(a) && Array.isArray(b)) return a.length === b.length && inherits(a, b);
  if (typeof a !== 'object' || typeof b !== 'object' || !a || !b) return a === b;
  return Object.values(a)[0] === Object.values(b)[0];
}

/** Whether a compiled record took a value from its base. A list may have grown since. */
function inherits(value: unknown, base: unknown): boolean {
  if (!Array.isArray(value) || !Array.isArray(base)) return sameValue(value, base);
  return base.every((element, at) => sameValue(element, value[at]));
}
