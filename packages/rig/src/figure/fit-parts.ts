import { fitSupport, fitTailor, type FitCache, type FitLayer } from '@v/fit';
import type { Draft } from './draft.js';
import type { FigureNote, FigureOptions, PartFit } from './figure.js';
import { isCloth, isSeeThrough } from './layer-roles.js';
import type { Shape } from './shapes.js';

export interface FittedPart {
  readonly chunks: Shape['chunks'];
  readonly fit?: PartFit;
}

function toLayer(draft: Draft, options: FigureOptions): FitLayer {
  const { planned, shape, materials } = draft;
  const ignoresSupport = options.ignoreSupport?.includes(planned.id);
  return {
    name: planned.id,
    score: planned.score,
    body: planned.layer === 'body',
    chunks: shape.chunks.map((chunk, at) => {
      const material = materials[at];
      return {
        ...chunk,
        garment: ignoresSupport ? undefined : chunk.garment,
        unshaped: planned.ruleMorphs.length > 0 ? undefined : draft.prepared.chunks[at].positions,
        masked: !material,
        seeThrough: material !== null && isSeeThrough(material),
      };
    }),
  };
}

/** A censored twin is as a rule the covered skin's mesh again, and shares its result. */
const isSameSkin = (twin: Draft, skin: Draft): boolean =>
  skin.planned.layer === 'body' &&
  twin.shape.key === skin.shape.key &&
  twin.materials.every((material, at) => !material === !skin.materials[at]);

/** Layers the parts by score. Parts that take no part in it are absent from the result. */
export function fitParts(
  drawn: readonly Draft[],
  standby: readonly Draft[],
  options: FigureOptions,
  cache: FitCache,
  notes: FigureNote[],
): Map<Draft, FittedPart> {
  const { fit = 'support', shrinkBody, removeHidden } = options;
  const results = new Map<Draft, FittedPart>();
  const drafts = drawn.filter(
    ({ planned, materials }) => planned.layer === 'body' || isCloth(planned, materials),
  );
  if (fit === 'off' || drafts.every(({ planned }) => planned.layer === 'body')) return results;

  const likenesses = standby.map((twin) => drafts.find((skin) => isSameSkin(twin, skin)));
  if (fit === 'support') {
    drafts.push(
      ...standby.filter(({ planned }, at) => planned.layer === 'body' && !likenesses[at]),
    );
  }
  const layers = drafts.map((draft) => toLayer(draft, options));
  const result =
    fit === 'support'
      ? fitSupport(layers, { cache, shrinkBody, removeHidden })
      : fitTailor(layers, { cache });

  result.layers.forEach(({ chunks, coveredBy, movedVertices, maxMove, removedTriangles }, at) => {
    const draft = drafts[at];
    results.set(draft, {
      chunks: draft.shape.chunks.map((chunk, index) => {
        const { positions, indices, normals, tangents } = chunks[index];
        return {
          ...chunk,
          positions,
          indices,
          normals: normals ?? chunk.normals,
          tangents: tangents ?? chunk.tangents,
        };
      }),
      fit: { coveredBy, movedVertices, maxMove, removedTriangles },
    });
  });
  likenesses.forEach((skin, at) => skin && results.set(standby[at], results.get(skin)!));
  for (const { code, message, layer: part } of result.notes) {
    if (!standby.some(({ planned }) => planned.id === part)) notes.push({ code, message, part });
  }
  return results;
}
