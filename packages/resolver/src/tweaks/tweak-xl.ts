import {
  flatId,
  tweakId,
  type TweakEntry,
  type TweakFile,
  type TweakId,
  type YamlNode,
} from '@v/formats';
import { yamlField, yamlText } from '@v/formats/internal';
import { ancestryOf, declarationOf, type Ancestry } from './ancestry.js';
import { MAX_BASE_CHAIN, type Changeset, type TweakSource, type Write } from './changeset.js';
import { conditionsHold } from './conditions.js';
import type { Drops } from './drops.js';
import { firstIgnoredItem, refusalOf, showsItsType } from './field-values.js';
import { hasOperators } from './list-operators.js';
import { ITEM_FIELDS, SCHEMA_PACKAGE } from './record-types.js';

const RESERVED_PACKAGES = [SCHEMA_PACKAGE, 'Query'];

/** Takes the entries of YAML and `.tweak` files in TweakXL's order, and drops those that it drops. */
export class TweakXl {
  /** Lone flats of unknown type, by record. One is a fault only if a mod makes its record. */
  readonly #untyped: [record: string, write: Write][] = [];
  /** The flats of mods' records that are assigned so far, for the records that were asked about. */
  readonly #assigned = new Map<TweakId, { writes: number; flats: Set<TweakId> }>();

  constructor(
    readonly changes: Changeset,
    readonly drops: Drops,
  ) {}

  addFile(source: TweakSource, { yaml, entries }: TweakFile): void {
    const [key = ''] = source.packages ?? [];
    if (RESERVED_PACKAGES.includes(key)) {
      const message = `The whole file is skipped: TweakXL does not edit the package ${key}.`;
      return this.drops.problem(source, {
        problem: 'never-loads',
        lost: 'file',
        key,
        line: 1,
        message,
      });
    }
    if (!this.#loads(source, (name) => yamlField(yaml, name))) return;
    for (const entry of entries) {
      if (this.#loads(source, (name) => entry.attribute(name), entry.name))
        this.#addEntry(source, entry);
    }
  }

  /** Call it after the last file. */
  finish(): void {
    for (const [record, write] of this.#untyped) {
      if (!this.changes.declarations.has(tweakId(record))) continue;
      const { source, entry, field } = write;
      const message = `TweakXL drops ${entry.name}: it cannot tell the type of a field that a mod's record has not set. Move it into the entry of ${record}.`;
      this.drops.problem(source, {
        problem: 'untyped-flat',
        lost: 'field',
        record,
        key: field,
        line: entry.line,
        message,
      });
    }
  }

  #loads(
    source: TweakSource,
    attribute: (key: string) => YamlNode | undefined,
    record?: string,
  ): boolean {
    const dlc = attribute('$dlc');
    if (dlc && yamlText(dlc) !== 'EP1') {
      const message = `TweakXL never loads ${record ?? 'this file'}: $dlc takes only EP1, and has no negation.`;
      const lost = record === undefined ? 'file' : 'entry';
      this.drops.problem(source, {
        problem: 'never-loads',
        lost,
        record,
        key: '$dlc',
        line: dlc.line,
        message,
      });
    }
    return conditionsHold(attribute, this.changes.ep1);
  }

  #addEntry(source: TweakSource, entry: TweakEntry): void {
    const { name, template } = entry;
    if (template.kind !== 'map' || yamlField(template, '$value'))
      return this.#addFlat(source, entry);
    const ancestry = ancestryOf(this.changes, source, entry);
    if (this.changes.has(tweakId(name))) return this.#editRecord(source, entry, ancestry);
    if (this.#namesField(name, ancestry.kind !== 'none')) return this.#addFlat(source, entry);
    if (ancestry.kind === 'none') {
      // A vector, or in a `.tweak` file a group of flats that is no record.
      if (source.packages || showsItsType(template)) return;
      this.#checkFields(source, entry);
      return this.drops.record(source, entry, 'no-base');
    }
    if (ancestry.kind === 'unknown-base') {
      const cause = ancestry.name === name ? 'self-base' : 'unknown-base';
      return this.drops.record(source, entry, cause, ancestry.name);
    }
    // The game has hundreds of types, and only those of items are all known here.
    const isItem = ITEM_FIELDS.some((field) => yamlField(template, field));
    if (ancestry.kind === 'type' && isItem && !this.changes.isType(ancestry.type)) {
      return this.drops.record(source, entry, 'unknown-type', ancestry.type);
    }
    const declaration = declarationOf(this.changes, ancestry);
    if (declaration.depth > MAX_BASE_CHAIN) {
      return this.drops.record(source, entry, 'long-chain', declaration.base?.name);
    }
    this.changes.declare(source, entry, declaration);
    this.#checkFields(source, entry);
  }

  /** The first declaration fixes a record's base, but a later one must still make sense. */
  #editRecord(source: TweakSource, entry: TweakEntry, ancestry: Ancestry): void {
    const { changes, drops } = this;
    const id = tweakId(entry.name);
    if (ancestry.kind === 'unknown-base')
      return drops.record(source, entry, 'unknown-base', ancestry.name);
    if (ancestry.kind === 'base') {
      const { base } = ancestry;
      if (base.id === id) return drops.record(source, entry, 'self-base', entry.name);
      if (changes.typeOf(base.id) !== changes.typeOf(id)) {
        return drops.record(source, entry, 'other-type', base.name);
      }
    }
    changes.write(entry.name, { source, entry });
    this.#checkFields(source, entry);
  }

  /** Whether a name is `<record>.<field>`, so that a map under it is that field's value. */
  #namesField(name: string, looksLikeRecord: boolean): boolean {
    const dot = name.lastIndexOf('.');
    if (dot === name.indexOf('.') || !this.changes.has(tweakId(name.slice(0, dot)))) return false;
    // Fields start in lower case. Mods also name records of their own below another's name.
    return !looksLikeRecord || /^[a-z][a-zA-Z]*$/.test(name.slice(dot + 1));
  }

  #addFlat(source: TweakSource, entry: TweakEntry): void {
    const dot = entry.name.lastIndexOf('.');
    if (dot === -1) return;
    const [record, field] = [entry.name.slice(0, dot), entry.name.slice(dot + 1)];
    const write = { source, entry, field };
    const value = yamlField(entry.value, '$value') ?? entry.value;
    const isTyped =
      source.packages ??
      (this.changes.isCompiled(tweakId(record)) ||
        (entry.attribute('$type') ?? entry.attribute('$base')) ||
        showsItsType(value) ||
        this.#isAssigned(tweakId(record), field));
    if (!isTyped) return void this.#untyped.push([record, write]);
    this.changes.write(record, write);
    this.#checkValue(source, record, field, value, entry.line);
  }

  /** A list operator alone does not give a flat a type. */
  #isAssigned(record: TweakId, field: string): boolean {
    const writes = this.changes.writes.get(record) ?? [];
    const seen = this.#assigned.get(record) ?? { writes: 0, flats: new Set() };
    this.#assigned.set(record, seen);
    for (; seen.writes < writes.length; seen.writes++) {
      const { entry, field: key } = writes[seen.writes];
      const { template } = entry;
      const pairs =
        key !== undefined
          ? [{ key, value: template }]
          : template.kind === 'map'
            ? template.pairs
            : [];
      for (const pair of pairs)
        if (!hasOperators(pair.value)) seen.flats.add(flatId(record, pair.key));
    }
    return seen.flats.has(flatId(record, field));
  }

  #checkFields(source: TweakSource, entry: TweakEntry): void {
    const { template, name } = entry;
    if (template.kind !== 'map') return;
    for (const { key, line, value } of template.pairs) {
      if (key === '<<') {
        const message =
          'TweakXL does not merge with "<<": it logs an unknown property, and sets none of those fields.';
        this.drops.problem(source, {
          problem: 'unknown-property',
          lost: 'field',
          record: name,
          key,
          line,
          message,
        });
      } else if (key[0] !== '$' && (refusalOf(key, value) || firstIgnoredItem(value))) {
        // The value is checked with its placeholders filled in.
        const filled = entry.fill(value);
        this.#checkValue(
          source,
          name,
          key,
          source.packages ? (yamlField(filled, '$value') ?? filled) : filled,
          line,
        );
      }
    }
  }

  #checkValue(
    source: TweakSource,
    record: string,
    key: string,
    value: YamlNode,
    line: number,
  ): void {
    const fault = { problem: 'wrong-shape', lost: 'field', record, key } as const;
    const refusal = refusalOf(key, value);
    if (refusal) {
      const message = `TweakXL refuses the ${key} of ${record}: ${refusal}.`;
      this.drops.problem(source, { ...fault, line, message });
    }
    const ignored = firstIgnoredItem(value);
    if (ignored) {
      const message = `TweakXL skips this item in the ${key} of ${record}: beside !append and its like, each item needs such a tag.`;
      this.drops.problem(source, { ...fault, line: ignored.line, message });
    }
  }
}
