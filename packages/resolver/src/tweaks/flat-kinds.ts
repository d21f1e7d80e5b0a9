import type { TweakDb, TweakId, YamlNode } from '@v/formats';
import { yamlBoolean, yamlFloat, yamlInteger } from '@v/formats/internal';
import { bareLocKey, parseLocKey, parseName, parseResource, withoutNone } from './flat-text.js';
import type { FlatKinds, RecordRef } from './tweaks.js';

/** Reads a reference, or declares an inline record in its place. */
export type ReadReference = (node: YamlNode) => RecordRef | undefined;

/** How to read one kind of value from the compiled database and from a tweak file. */
export interface FlatKind<Value> {
  compiled(database: TweakDb, flat: TweakId): Value | undefined;
  /** Undefined for a node that TweakXL would reject. */
  parse(node: YamlNode, reference: ReadReference): Value | undefined;
  /** For a list, how to read and to compare its elements. */
  readonly element?: {
    parse(node: YamlNode, reference: ReadReference): unknown;
    key(element: never): unknown;
  };
}

const mapped = <From, To>(value: From | undefined, map: (value: From) => To): To | undefined =>
  value === undefined ? undefined : map(value);

function listOf<Element>(
  parse: FlatKind<Element>['parse'],
  key: (element: Element) => unknown,
): Omit<FlatKind<readonly Element[]>, 'compiled'> {
  return {
    element: { parse, key },
    parse: (node, reference) =>
      node.kind === 'list' ? node.items.flatMap((item) => parse(item, reference) ?? []) : undefined,
  };
}

const parseReference: FlatKind<RecordRef>['parse'] = (node, reference) => reference(node);

export const FLAT_KINDS: { readonly [Kind in keyof FlatKinds]: FlatKind<FlatKinds[Kind]> } = {
  name: {
    compiled: (db, flat) => mapped(db.flat(flat, 'CName') ?? db.flat(flat, 'String'), withoutNone),
    parse: parseName,
  },
  names: {
    compiled: (db, flat) => db.flat(flat, 'array:CName') ?? db.flat(flat, 'array:String'),
    ...listOf(parseName, (name) => name),
  },
  record: {
    compiled: (db, flat) => mapped(db.flat(flat, 'TweakDBID'), (id) => ({ id })),
    parse: parseReference,
  },
  records: {
    compiled: (db, flat) => db.flat(flat, 'array:TweakDBID')?.map((id) => ({ id })),
    ...listOf(parseReference, (record) => record.id),
  },
  number: {
    compiled: (db, flat) => db.flat(flat, 'Int32') ?? db.flat(flat, 'Float'),
    parse: (node) => mapped(yamlInteger(node), Number) ?? yamlFloat(node),
  },
  boolean: { compiled: (db, flat) => db.flat(flat, 'Bool'), parse: yamlBoolean },
  resource: {
    compiled: (db, flat) => mapped(db.flat(flat, 'raRef:CResource'), (hash) => ({ hash })),
    parse: parseResource,
  },
  locKey: {
    compiled: (db, flat) =>
      mapped(
        db.flat(flat, 'gamedataLocKeyWrapper')?.toString() ?? db.flat(flat, 'String'),
        bareLocKey,
      ),
    parse: parseLocKey,
  },
};
