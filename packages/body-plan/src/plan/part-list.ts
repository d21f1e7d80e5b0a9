import type { WornItem } from '../clothing/item.js';
import type { Component } from '../component.js';
import {
  BODY_TAG,
  explainGarmentScore,
  isBodyClass,
  type ScoreExplanation,
} from '../layering/garment-score.js';
import type { LayerKind } from '../layering/layers.js';
import { maskComponent } from '../masks/apply-masks.js';
import { EMPTY_CHUNK_MASK } from '../masks/chunk-mask.js';
import type { Note } from '../note.js';
import type { Reason } from '../reason.js';
import type { Rules } from '../rules.js';
import type { Omission, Part } from './plan.js';

/** An option or an item, as the owner of components. */
export interface Owner {
  readonly name: string;
  readonly section: Part['section'];
  readonly components: readonly Component[];
  readonly reasons: readonly Reason[];
  readonly censor?: Part['censor'];
  readonly item?: WornItem;
  readonly offset?: number;
  readonly ruleMorphs?: Part['ruleMorphs'];
}

/** What all of one plan's parts are made against, and where their leftovers go. */
export interface PartContext {
  readonly rules: Rules;
  /** Visible items that mask or override anything, innermost first. */
  readonly maskers: readonly WornItem[];
  readonly ids: Set<string>;
  readonly omitted: Omission[];
  readonly notes: Note[];
}

const isRepeat = (a: Component, b: Component): boolean =>
  a.name === b.name &&
  a.geometry === b.geometry &&
  a.meshAppearance === b.meshAppearance &&
  a.chunkMask === b.chunkMask &&
  a.enabled === b.enabled;

function layerKind(owner: Owner, name: string, { tag, prefix }: ScoreExplanation): LayerKind {
  if (owner.censor === 'cover') return 'decal';
  if (isBodyClass(name)) return 'body';
  if (owner.item) return 'garment';
  if (tag === BODY_TAG || owner.censor) return 'body';
  return prefix ? 'garment' : 'decal';
}

function noteScore(part: Part, { tag, ignoredTags }: ScoreExplanation, notes: Note[]): void {
  // The game's own gloves and glasses have prefixes that score nothing, which is no fault.
  if (part.component[2] !== '_' && part.layer === 'garment') {
    const message = `${part.component} has no prefix, so only its tag places it`;
    notes.push({ code: 'no-prefix', message, part: part.id });
  }
  if (ignoredTags.length && tag !== BODY_TAG) {
    const message = `${part.component} counts as ${tag}; ${ignoredTags.join(', ')} is ignored`;
    notes.push({ code: 'several-size-tags', tag, ignoredTags, message, part: part.id });
  }
}

function uniqueId(base: string, ids: Set<string>): string {
  let id = base;
  for (let count = 2; ids.has(id); count++) id = `${base}#${count}`;
  ids.add(id);
  return id;
}

/** An owner's parts. Only exact repeats collapse: one name can stand for several meshes. */
export function listParts(owner: Owner, context: PartContext): Part[] {
  const { rules, maskers, omitted } = context;
  const { components, item, offset = 0 } = owner;
  const parts: Part[] = [];
  components.forEach((component, index) => {
    const { name } = component;
    const omit = (reason: Reason): void => {
      omitted.push({ owner: owner.name, component: name, reason });
    };
    if (components.findIndex((other) => isRepeat(component, other)) < index) {
      return omit({ code: 'repeated', message: 'its appearance lists it twice' });
    }
    const id = uniqueId(`${owner.name}/${name}`, context.ids);
    if (component.enabled === false) return omit({ code: 'disabled', message: 'it is disabled' });
    const masked = maskComponent(component, maskers, rules.tagMasks);
    if (masked.chunkMask === EMPTY_CHUNK_MASK) {
      const causes = masked.reasons.map(({ message }) => message).join('; ');
      return omit({
        code: 'masked',
        by: masked.reasons,
        message: causes || 'its own mask hides every chunk',
      });
    }

    let visualTags = component.visualTags ?? [];
    let scored = explainGarmentScore(name, visualTags, rules.scores);
    if (!scored.tag && item?.presetTags) {
      visualTags = [...visualTags, ...item.presetTags];
      scored = explainGarmentScore(name, visualTags, rules.scores);
    }
    const reasons = [...owner.reasons, scored.reason, ...masked.reasons];
    if (offset)
      reasons.push({
        code: 'garment-offset',
        garmentOffset: offset,
        message: `${offset} for the offset`,
      });
    const part: { -readonly [Key in keyof Part]: Part[Key] } = {
      id,
      owner: owner.name,
      section: owner.section,
      component: name,
      geometry: component.geometry,
      meshAppearance: masked.meshAppearance ?? (component.meshAppearance || 'default'),
      chunkMask: masked.chunkMask,
      visualTags,
      score: scored.score + offset,
      layer: layerKind(owner, name, scored),
      ruleMorphs: owner.ruleMorphs ?? [],
      reasons,
    };
    // An undefined value would not survive JSON.
    if (item) part.area = item.area;
    if (owner.censor) part.censor = owner.censor;
    if (component.data !== undefined) part.data = component.data;
    noteScore(part, scored, context.notes);
    parts.push(part);
  });
  return parts;
}
