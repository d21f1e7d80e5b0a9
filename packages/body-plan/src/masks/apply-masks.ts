import { lookup } from '../lookup.js';
import type { Reason } from '../reason.js';
import { FULL_CHUNK_MASK, chunkBits, type ChunkMask, toChunkMask } from './chunk-mask.js';
import { type MaskRule, TAG_MASKS, type TagMasks } from './tag-masks.js';

/** A `partsOverrides` entry with no `partResource`, which reaches all of V. */
export interface ComponentOverride {
  /** A component's name, or a prefix such as `t0_`. */
  readonly component: string;
  /** The chunks to keep. */
  readonly chunkMask?: ChunkMask;
  readonly meshAppearance?: string;
}

export interface MaskingItem {
  readonly id: string;
  /** The `.app` definition's own `visualTags`; no other tags mask chunks. */
  readonly definitionTags?: readonly string[];
  readonly overrides?: readonly ComponentOverride[];
}

export interface MaskedComponent {
  readonly chunkMask: ChunkMask;
  /** Set when an item overrides it. */
  readonly meshAppearance?: string;
  readonly reasons: readonly Reason[];
}

interface Effect {
  readonly rule?: MaskRule;
  readonly meshAppearance?: string;
  readonly reason: Reason;
}

/** ArchiveXL's prefix, which unlike the garment score's may be up to five characters long. */
function maskPrefix(name: string): string {
  const end = name.indexOf('_', 2);
  return end < 0 || end > 5 ? '' : name.slice(0, end + 1);
}

function describe({ hide, show, keep }: MaskRule): string {
  if (hide) return hide.length ? `hides chunks ${hide.join(', ')}` : 'hides every chunk';
  return show ? `shows chunks ${show.join(', ')}` : `keeps chunks ${keep}`;
}

function effectsOn(
  key: string,
  { id, definitionTags, overrides }: MaskingItem,
  tagMasks: TagMasks,
  into: Effect[],
): void {
  for (const tag of definitionTags ?? []) {
    const rules = lookup(tagMasks, tag);
    const rule = rules && lookup(rules, key);
    if (!rule) continue;
    const message = `${tag} on ${id} ${describe(rule)}`;
    into.push({ rule, reason: { code: 'tag-mask', item: id, tag, message } });
  }
  for (const { component, chunkMask: keep, meshAppearance } of overrides ?? []) {
    if (component !== key) continue;
    if (keep !== undefined && keep !== FULL_CHUNK_MASK) {
      const rule = { keep: toChunkMask(keep) };
      into.push({
        rule,
        reason: { code: 'override-mask', item: id, message: `${id} ${describe(rule)}` },
      });
    }
    if (meshAppearance && meshAppearance !== 'default') {
      const message = `${id} sets the appearance ${meshAppearance}`;
      into.push({
        meshAppearance,
        reason: { code: 'override-appearance', item: id, meshAppearance, message },
      });
    }
  }
}

/**
 * What visible items do to one component: (own mask OR every show) AND every keep.
 * Give the items innermost first: of two appearance overrides the outer wins, and one by name
 * beats one by prefix.
 */
export function maskComponent(
  component: { readonly name: string; readonly chunkMask?: ChunkMask },
  items: readonly MaskingItem[],
  tagMasks: TagMasks = TAG_MASKS,
): MaskedComponent {
  const { name, chunkMask = FULL_CHUNK_MASK } = component;
  const prefix = maskPrefix(name);
  const effects: Effect[] = [];
  if (prefix && prefix !== name)
    for (const item of items) effectsOn(prefix, item, tagMasks, effects);
  for (const item of items) effectsOn(name, item, tagMasks, effects);
  if (!effects.length && chunkMask === FULL_CHUNK_MASK) return { chunkMask, reasons: [] };

  let shown = BigInt(toChunkMask(chunkMask));
  let kept = -1n;
  for (const { rule } of effects) {
    if (rule?.hide) kept &= rule.hide.length ? ~chunkBits(rule.hide) : 0n;
    else if (rule?.show) shown |= chunkBits(rule.show);
    else if (rule?.keep) kept &= BigInt(toChunkMask(rule.keep));
  }
  return {
    chunkMask: toChunkMask(shown & kept),
    meshAppearance: effects.findLast((effect) => effect.meshAppearance)?.meshAppearance,
    reasons: effects.map((effect) => effect.reason),
  };
}
