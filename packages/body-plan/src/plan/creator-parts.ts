import { BODY_TAG } from '../layering/garment-score.js';
import { maskComponent } from '../masks/apply-masks.js';
import { FULL_CHUNK_MASK, chunkBits } from '../masks/chunk-mask.js';
import { listParts, type PartContext } from './part-list.js';
import type { Part } from './plan.js';
import type { SelectedOption } from './select-options.js';

export interface CreatorParts {
  /** Skin first, then the creator's order; covers and twins apart. */
  readonly parts: Part[];
  readonly covers: Part[];
  readonly twins: Part[];
  /** Every twin resolved, and has something to draw. */
  readonly twinsWhole: boolean;
  /** Why the covered skin cannot draw, where that is known before any file loads. */
  readonly exposed?: string;
  readonly morphs: string[];
}

/** Why a cover does not draw as its author made it. */
function coverFault({ option }: SelectedOption, context: PartContext, skinShows: boolean): string {
  const enabled = option.components?.filter((component) => component.enabled !== false) ?? [];
  const own = enabled.filter(({ chunkMask = FULL_CHUNK_MASK }) => BigInt(chunkMask) !== 0n);
  if (option.broken || !own.length) return `the cover ${option.name} did not resolve`;
  const altered = own.some((component) => {
    const masked = maskComponent(component, context.maskers, context.rules.tagMasks);
    if (!masked.reasons.length) return false;
    const lostChunks = BigInt(component.chunkMask ?? FULL_CHUNK_MASK) & ~BigInt(masked.chunkMask);
    return lostChunks !== 0n || masked.meshAppearance !== undefined;
  });
  return altered && skinShows ? `a worn item masks the cover ${option.name}` : '';
}

function findExposure(
  drawn: readonly SelectedOption[],
  context: PartContext,
  skinShows: boolean,
): string | undefined {
  const covers = drawn.filter(({ censor }) => censor.role === 'cover');
  const flags = covers.reduce((all, { option }) => all | (option.censor?.flags ?? 0), 0);
  const bare = drawn.find(
    ({ option, censor }) => censor.role === 'covered' && (option.censor?.flags ?? 0) & ~flags,
  );
  if (bare) return `this view has no cover for ${bare.option.name}`;
  return covers.map((cover) => coverFault(cover, context, skinShows)).find(Boolean);
}

/** The creator's parts and morphs, sorted by their role in censorship. */
export function listCreatorParts(
  options: readonly SelectedOption[],
  context: PartContext,
): CreatorParts {
  const drawn: SelectedOption[] = [];
  const morphs: string[] = [];
  const skin: Part[] = [];
  const others: Part[] = [];
  const covers: Part[] = [];
  const twins: Part[] = [];
  let twinsWhole = true;
  for (const selected of options) {
    const { option, group, censor } = selected;
    const { name, section, components = [], morph } = option;
    if (!group.drawn || censor.role === 'never') {
      context.omitted.push({ owner: name, reason: group.drawn ? censor.reason : group.reason });
      continue;
    }
    drawn.push(selected);
    if (morph) morphs.push(`${morph.target}_${morph.region}`);
    else if (!option.components) {
      const message = 'the input gives it no components';
      context.omitted.push({ owner: name, reason: { code: 'no-components', message } });
    }
    const role = censor.role === 'plain' ? undefined : censor.role;
    const reasons = [{ ...group.reason, message: `${group.name}: ${group.reason.message}` }];
    if (option.censor) reasons.push(censor.reason);
    if (role === 'twin' && (option.broken || !components.length)) twinsWhole = false;
    for (const part of listParts({ name, section, components, reasons, censor: role }, context)) {
      if (role === 'cover') covers.push(part);
      else if (role === 'twin') twins.push(part);
      else if (role === 'covered' || part.visualTags.includes(BODY_TAG)) skin.push(part);
      else others.push(part);
    }
  }

  const underCover = chunkBits(context.rules.coveredChunks);
  const showsCoveredChunks = (part: Part): boolean => (BigInt(part.chunkMask) & underCover) !== 0n;
  const covered = skin.filter(({ censor }) => censor === 'covered');
  // The lifted feet are the covered skin's own mesh, so a tag can unmask that skin through them.
  const parts = [...skin, ...others].map((part): Part => {
    const alias = !part.censor && covered.some(({ geometry }) => geometry === part.geometry);
    return alias && showsCoveredChunks(part) ? { ...part, censor: 'covered' } : part;
  });
  const skinShows = parts.some((part) => part.censor === 'covered' && showsCoveredChunks(part));
  const exposed = covered.length ? findExposure(drawn, context, skinShows) : undefined;
  return { parts, covers, twins, twinsWhole: twinsWhole && twins.length > 0, exposed, morphs };
}
