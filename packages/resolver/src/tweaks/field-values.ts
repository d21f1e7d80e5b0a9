import type { YamlNode } from '@v/formats';
import { yamlFloat, yamlBoolean, yamlInteger } from '@v/formats/internal';
import { hasOperators, isOperator } from './list-operators.js';

type Shape = 'text' | 'integer' | 'reference' | 'texts' | 'references';

/** The fields that decide how an item looks. Their shape is the same in every type of record. */
const FIELD_SHAPES = new Map<string, Shape>([
  ['entityName', 'text'],
  ['appearanceName', 'text'],
  ['appearanceResourceName', 'text'],
  ['displayName', 'text'],
  ['garmentOffset', 'integer'],
  ['equipArea', 'reference'],
  ['tags', 'texts'],
  ['visualTags', 'texts'],
  ['appearanceSuffixes', 'references'],
  ['placementSlots', 'references'],
]);

const INT32_LIMIT = 2n ** 31n;
/** `n"name"`, `TweakDBID("…")`, `LocKey#1` and their like. */
const SPELT_TYPE = /^(?:[ntrl]".*"|(?:CName|TweakDBID|ResRef|LocKey)\(.*\)|LocKey#.*|<TDBID:.*>)$/;
/** The keys of a vector, a quaternion, angles or a colour. */
const STRUCT_KEY = /^(?:[xyzijkr]|roll|pitch|yaw|red|green|blue|alpha)$/;

/** Why TweakXL refuses a value for a field, which then keeps what it had. Undefined if it takes it. */
export function refusalOf(field: string, value: YamlNode): string | undefined {
  const shape = FIELD_SHAPES.get(field);
  if (value.kind === 'list' && !hasOperators(value)) {
    if (value.items.some(({ kind }) => kind === 'null')) return 'its list has an empty item';
    const fits = ({ kind }: YamlNode): boolean =>
      kind === 'scalar' || (kind === 'map' && shape !== 'texts');
    if (shape && !value.items.every(fits)) return 'an item of its list is not text';
  }
  switch (shape) {
    case 'text':
      if (value.kind === 'scalar') return undefined;
      return value.kind === 'null' ? 'it has no value' : 'it takes text';
    case 'reference':
      return value.kind === 'scalar' || value.kind === 'map' ? undefined : 'it takes one record';
    case 'integer': {
      const number = yamlInteger(value) ?? INT32_LIMIT;
      return number >= -INT32_LIMIT && number < INT32_LIMIT ? undefined : 'it takes a whole number';
    }
    case 'texts':
    case 'references':
      return value.kind === 'list' ? undefined : 'it takes a list, even of one';
    default:
      return undefined;
  }
}

/** In a list with operators, the first item that has none, and so does not count. */
export const firstIgnoredItem = (value: YamlNode): YamlNode | undefined =>
  value.kind === 'list' && hasOperators(value)
    ? value.items.find((item) => !isOperator(item))
    : undefined;

/** Whether TweakXL can tell a value's type from the value alone. A list's is its first item's. */
export function showsItsType(value: YamlNode | undefined): boolean {
  switch (value?.kind) {
    case 'scalar':
      return (
        (value.quoted ?? SPELT_TYPE.test(value.text)) ||
        (yamlFloat(value) ?? yamlInteger(value) ?? yamlBoolean(value)) !== undefined
      );
    case 'list':
      return showsItsType(value.items[0]);
    case 'map':
      return value.pairs.every(({ key }) => STRUCT_KEY.test(key));
    default:
      return false;
  }
}
