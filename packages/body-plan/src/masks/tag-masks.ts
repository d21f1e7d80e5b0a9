import type { ChunkMask } from './chunk-mask.js';

/** What a tag does to one component. Only the first of these that is present is read. */
export interface MaskRule {
  /** An empty list hides every chunk. */
  readonly hide?: readonly number[];
  readonly show?: readonly number[];
  readonly keep?: ChunkMask;
}

/** By tag, then by component name or prefix. */
export type TagMasks = Readonly<Record<string, Readonly<Record<string, MaskRule>>>>;

function archiveXlTags(): TagMasks {
  const each = (keys: string[], rule: MaskRule): Record<string, MaskRule> =>
    Object.fromEntries(keys.map((key) => [key, rule]));
  const both = (prefix: string, name: string): string[] =>
    ['pwa', 'pma'].map((body) => `${prefix}_000_${body}_base__${name}`);
  const whole = (...keys: string[]): TagMasks[string] => each(keys, { hide: [] });
  const body = (...hide: number[]): TagMasks[string] =>
    each([...both('t0', 'full'), 't0_000_pwa_fpp__torso'], { hide });
  const heels = both('l0', 'high_heels');
  const flats = both('l0', 'flat_shoes');
  const feet = (chunk: number): TagMasks[string] =>
    each(['l0_000_pwa_base__cs_flat', ...heels, ...flats], { hide: [chunk] });
  const morphed = (id: string): string => `MorphTargetSkinnedMesh${id}`;
  const nipples = whole(morphed('0531'));
  return {
    hide_Head: {
      ...whole('h0_', 'he_', 'heb_', 'ht_', 'hx_', 'i1_', 'beard', 'beard_'),
      ...whole(...['3637', '6675', '7243', '7561'].map(morphed)),
    },
    hide_Arms: whole('a0_', 'left_arm', 'right_arm'),
    hide_Torso: {
      ...body(0, 1, 2, 3),
      ...nipples,
      ...whole('n0_', 'tx_', ...both('t0', 'full_seamfix')),
    },
    hide_Chest: { ...body(0), ...nipples },
    hide_CollarBone: body(1),
    hide_UpperAbdomen: body(2),
    hide_LowerAbdomen: body(3),
    hide_Legs: { ...body(4, 5, 6, 7), ...whole('l0_', 's0_') },
    hide_Thighs: body(4),
    hide_Calves: { ...body(5), ...feet(0) },
    hide_Ankles: { ...body(6), ...feet(1), ...whole('s0_') },
    hide_Feet: { ...body(7), ...feet(2) },
    HighHeels: { ...body(5, 6, 7), ...each(heels, { show: [0, 1, 2] }) },
    FlatShoes: { ...body(5, 6, 7), ...each(flats, { show: [0, 1, 2] }) },
  };
}

/** The tags that ArchiveXL ships. A mod's `.xl` may replace any of them. */
export const TAG_MASKS: TagMasks = /* @__PURE__ */ archiveXlTags();
