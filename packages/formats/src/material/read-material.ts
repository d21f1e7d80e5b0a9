import { toColor, toVec4 } from '../cr2w/maths.js';
import { readCr2w } from '../cr2w/read-cr2w.js';
import { RedObject } from '../cr2w/red-object.js';
import { parseType } from '../cr2w/red-type.js';
import type { RedValue } from '../cr2w/red-value.js';
import type { ReadOptions } from '../read-options.js';
import type { MaterialInstance, MaterialTemplate, MaterialValue } from './material.js';

const VALUE_HEADER_BYTES = 8;

/** Reads an `.mi`, `.mt` or `.remt`. */
export const readMaterial = (
  bytes: Uint8Array,
  options?: ReadOptions,
): MaterialInstance | MaterialTemplate => toMaterial(readCr2w(bytes, options).root);

/** Like `readMaterial`, for an object that is already open, such as an embedded file's root. */
export function toMaterial(root: RedObject): MaterialInstance | MaterialTemplate {
  if (root.className === 'CMaterialTemplate') return toTemplate(root);
  if (root.className === 'CMaterialInstance') return toInstance(root);
  return root.fail(`it holds a ${root.className}, not a material`, 'wrong-kind');
}

function toInstance(root: RedObject): MaterialInstance {
  const values: Record<string, MaterialValue> = Object.create(null);
  const appendix = root.appendix();
  for (
    let count = appendix.remaining && appendix.fits(appendix.u32(), VALUE_HEADER_BYTES);
    count > 0;
    count--
  ) {
    const record = appendix.take(appendix.u32() - 4);
    const name = root.decoder.name(record.u16());
    const type = root.decoder.name(record.u16());
    const value = toValue(type, root.decoder.value(type, record, true));
    if (value) values[name] = value;
  }
  return {
    kind: 'instance',
    baseMaterial: root.string('baseMaterial'),
    enableMask: root.bool('enableMask'),
    values,
  };
}

/** What a template's parameter holds when its file stores nothing, by the end of its class name. */
const ZERO_VALUES = new Map<string, MaterialValue>([
  ['Scalar', { type: 'scalar', value: 0 }],
  ['Vector', { type: 'vector', value: [0, 0, 0, 0] }],
  ['Color', { type: 'color', value: [0, 0, 0, 0] }],
  ['CpuNameU64', { type: 'name', value: '' }],
]);
const NO_RESOURCE: MaterialValue = { type: 'resource', value: '' };
const NOT_THE_VALUE = new Set(['parameterName', 'register', 'min', 'max']);

function toTemplate(root: RedObject): MaterialTemplate {
  const values: Record<string, MaterialValue> = Object.create(null);
  // There is a list for each shader stage, and the pixel stage's comes last.
  for (const parameter of new Set(root.list('parameters').flat())) {
    if (!(parameter instanceof RedObject)) continue;
    const field = parameter.fields.find(({ name }) => !NOT_THE_VALUE.has(name));
    values[parameter.string('parameterName')] =
      (field && toValue(field.type, parameter.get(field.name))) ??
      ZERO_VALUES.get(parameter.className.replace('CMaterialParameter', '')) ??
      NO_RESOURCE;
  }
  return {
    kind: 'template',
    name: root.string('name'),
    canBeMasked: root.bool('canBeMasked'),
    values,
  };
}

function toValue(type: string, value: RedValue | undefined): MaterialValue | undefined {
  if (typeof value === 'number' || typeof value === 'boolean')
    return { type: 'scalar', value: Number(value) };
  if (typeof value === 'string')
    return { type: parseType(type).kind === 'reference' ? 'resource' : 'name', value };
  if (!(value instanceof RedObject)) return undefined;
  if (type === 'Color') return { type: 'color', value: toColor(value) };
  return type.startsWith('Vector') ? { type: 'vector', value: toVec4(value) } : undefined;
}
