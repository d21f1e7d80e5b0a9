import type { Note, Part } from '@v/body-plan';
import type { FigureChunk, FigurePart } from '@v/rig';
import type { Loss } from '../notes.js';
import { describeSurface, isInvisible } from '../surface/describe-surface.js';
import type { Resources } from '../surface/parameters.js';
import type { Surface } from '../surface/surface.js';

export interface DescribedChunk {
  readonly chunk: FigureChunk;
  readonly surface: Surface;
}

export interface DescribedPart {
  readonly part: FigurePart;
  readonly chunks: readonly DescribedChunk[];
  readonly missing: readonly string[];
  readonly notes: readonly Note[];
}

/** A decal fainter than this hides nothing. */
export const LEAST_COVER_ALPHA = 0.9;

export function describePart(part: FigurePart, resources: Resources): DescribedPart {
  const { id, planned } = part;
  const missing = new Set<string>();
  const notes = new Map<string, Note>();
  const chunks = part.chunks
    .filter(({ material }) => !isInvisible(material))
    .map((chunk) => {
      const described = describeSurface(chunk.material, resources, planned.layer === 'body');
      for (const path of described.missing) missing.add(path);
      const { template } = chunk.material;
      if (described.template !== 'known') {
        const drawnAs =
          described.template === 'guessed' ? 'as its parameters suggest' : 'as a neutral one';
        const cause = template
          ? `its base "${template}" is missing or unknown`
          : 'it has no template';
        const message = `A material of ${planned.component} is drawn ${drawnAs}, because ${cause}.`;
        notes.set(message, {
          code: 'unknown-template',
          template,
          drawnAs: described.template === 'guessed' ? 'guessed' : 'neutral',
          message,
          part: id,
        });
      }
      return { chunk, surface: described.surface };
    });
  const [file] = missing;
  if (file !== undefined) {
    const others = missing.size > 1 ? ` and ${missing.size - 1} more of its material files` : '';
    const message = `${planned.component} is drawn with neutral stand-ins for ${file}${others}, which did not load.`;
    notes.set(message, { code: 'material-stand-in', message, part: id, file, files: [...missing] });
  }
  return { part, chunks, missing: [...missing], notes: [...notes.values()] };
}

function hidesSkin({ chunk, surface }: DescribedChunk): boolean {
  if (chunk.source.indices.length === 0) return false;
  if (surface.kind === 'decal') return surface.weights[0] >= LEAST_COVER_ALPHA;
  return surface.kind !== 'glass' && surface.kind !== 'eye-shell';
}

/** Why a cover would not cover, if it would not. */
export function findCoverFault({ chunks, missing }: DescribedPart): Loss | undefined {
  if (missing.length > 0) return { cause: 'file-missing', reason: `${missing[0]} did not load` };
  if (!chunks.some(hidesSkin)) return { cause: 'see-through', reason: 'nothing of it would show' };
  const finite = chunks.every(({ chunk }) => chunk.positions.every(Number.isFinite));
  return finite ? undefined : { cause: 'broken-vertices', reason: 'its vertices are broken' };
}

export function lossNote({ id, component }: Part, { cause, reason }: Loss): Note {
  return {
    code: 'part-not-drawn',
    cause,
    message: `${component} is not drawn: ${reason}.`,
    part: id,
  };
}
