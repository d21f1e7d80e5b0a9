import type { LayerOverrides, LayerTemplate, OverrideKeys } from './multilayer.js';

export const LAYER_NUMBERS = [
  'matTile',
  'mbTile',
  'microblendContrast',
  'microblendNormalStrength',
  'microblendOffsetU',
  'microblendOffsetV',
  'opacity',
  'offsetU',
  'offsetV',
] as const;

export const TEMPLATE_TEXTURES = [
  'colorTexture',
  'normalTexture',
  'roughnessTexture',
  'metalnessTexture',
] as const;

/** The values that change nothing. */
const NEUTRAL: LayerOverrides = {
  colorScale: [1, 1, 1],
  normalStrength: 1,
  roughLevelsIn: [1, 0],
  roughLevelsOut: [1, 0],
  metalLevelsIn: [1, 0],
  metalLevelsOut: [1, 0],
};

export const OVERRIDE_SETTINGS = Object.keys(NEUTRAL) as readonly (keyof LayerOverrides)[];

/** An object with one value for each of `keys`. */
export function recordOf<Key extends string, Value>(
  keys: readonly Key[],
  value: (key: Key) => Value,
): Record<Key, Value> {
  const record = {} as Record<Key, Value>;
  for (const key of keys) record[key] = value(key);
  return record;
}

/** Looks up a layer's six keys. A miss tries the template's default, then `null`, then no change. */
export function layerOverrides(layer: OverrideKeys, template: LayerTemplate): LayerOverrides {
  return recordOf(OVERRIDE_SETTINGS, (setting) => {
    const table = template.overrides[setting];
    const nullKey = setting === 'colorScale' ? 'null_null' : 'null';
    return (
      table.get(layer[setting]) ??
      table.get(template.defaultOverrides[setting]) ??
      table.get(nullKey) ??
      NEUTRAL[setting]
    );
  }) as unknown as LayerOverrides;
}
