import { maySqueeze, type Note } from '@v/body-plan';
import {
  fitSupport,
  fitTailor,
  type FitCache,
  type FitLayer,
  type FitNote,
  type FittedLayer,
} from '@v/fit';
import type { Draft } from '../figure/draft.js';
import type { FigureOptions, PartFit } from '../figure/figure.js';
import type { PoseSet } from '../pose/pose-set.js';
import type { Shape } from '../shaping/shapes.js';
import { isCloth, isSeeThrough } from './layer-roles.js';

export interface FittedPart {
  readonly chunks: Shape['chunks'];
  readonly fit?: PartFit;
}

interface FitContext {
  readonly options: FigureOptions;
  readonly cache: FitCache;
  /** The poses that the tailor fits, besides the bind pose. */
  readonly poses: () => PoseSet;
  readonly notes: Note[];
}

/** A part with no skin swings through the others in a pose, and fitting that would ruin them all. */
const posesTruly = (drafts: readonly Draft[]): boolean =>
  !drafts.some(({ isBoundByGuess }) => isBoundByGuess);

/** A part as the fit takes it. `rank` counts the layers that it lies over. */
function toLayer(draft: Draft, rank: number, poses?: PoseSet, ignoresSupport = false): FitLayer {
  const { planned, prepared, shape, unshaped, materials, binding } = draft;
  return {
    name: planned.id,
    score: rank,
    body: planned.layer === 'body',
    poses: poses?.skinMatrices(binding),
    chunks: shape.chunks.map((chunk, at) => {
      const material = materials[at];
      return {
        ...chunk,
        skin: prepared.skins[at],
        garment: ignoresSupport ? undefined : chunk.garment,
        unshaped: planned.ruleMorphs.length > 0 ? undefined : unshaped?.chunks[at].positions,
        masked: !material,
        seeThrough: material !== null && isSeeThrough(material),
      };
    }),
  };
}

/** A shape's chunks with the vertices and triangles that a fit gave them. */
export function withFit({ chunks }: Shape, fitted: Pick<FittedLayer, 'chunks'>): Shape['chunks'] {
  return chunks.map((chunk, at) => {
    const {
      positions,
      indices,
      normals = chunk.normals,
      tangents = chunk.tangents,
    } = fitted.chunks[at];
    return { ...chunk, positions, indices, normals, tangents };
  });
}

/** The fit names layers by part id and poses by index; people know components and clips. */
function toNote(
  { layer: part, ...note }: FitNote,
  drafts: readonly Draft[],
  poses?: PoseSet,
): Note {
  if (note.code !== 'clipping-remains') return { ...note, part };
  const { pose: index, ...rest } = note;
  const pose = index === undefined ? undefined : poses?.poses[index];
  const [inner, outer] = [note.inner, part].map(
    (id) => drafts.find(({ planned }) => planned.id === id)?.planned.component,
  );
  const where = pose ? ` in ${pose.clip} at ${pose.seconds.toFixed(1)} s` : '';
  const amount = `about ${(note.area * 1e4).toFixed(1)} cm², up to ${(note.depth * 1e3).toFixed(0)} mm deep`;
  return {
    ...rest,
    ...pose,
    part,
    message: `${inner ?? 'The body'} still pokes through ${outer}${where}: ${amount}.`,
  };
}

/** A censored twin is usually the covered skin's mesh again, and then shares its result. */
const isSameSkin = (twin: Draft, skin: Draft): boolean =>
  skin.planned.layer === 'body' &&
  twin.shape.key === skin.shape.key &&
  twin.materials.every((material, at) => !material === !skin.materials[at]);

/** Layers the body and the clothes. Parts that take no part in it are absent from the result. */
export function fitParts(
  drawn: readonly Draft[],
  standby: readonly Draft[],
  { options, cache, poses, notes }: FitContext,
): Map<Draft, FittedPart> {
  const {
    fit: mode = 'support',
    ignoreSupport,
    shrinkBody,
    removeHidden,
    gap,
    maxStretch,
  } = options;
  const results = new Map<Draft, FittedPart>();
  const drafts = drawn.filter(
    ({ planned, materials, isMisplaced }) =>
      planned.layer === 'body' || (isCloth(planned, materials) && !isMisplaced),
  );
  if (mode === 'off' || drafts.every(({ planned }) => planned.layer === 'body')) return results;

  const sameSkins = standby.map((twin) => drafts.find((skin) => isSameSkin(twin, skin)));
  if (mode === 'support') {
    drafts.push(...standby.filter(({ planned }, at) => planned.layer === 'body' && !sameSkins[at]));
  }
  const posed = mode === 'tailor' && posesTruly(drafts) ? poses() : undefined;
  const layers = drafts.map((draft) => {
    const under = drafts.filter(({ planned }) => maySqueeze(draft.planned, planned).squeezes);
    return toLayer(draft, under.length, posed, ignoreSupport?.includes(draft.planned.id));
  });
  const result =
    mode === 'support'
      ? fitSupport(layers, { cache, shrinkBody, removeHidden })
      : fitTailor(layers, { cache, gap, maxStretch });

  result.layers.forEach((layer, at) => {
    const { coveredBy, movedVertices, maxMove, removedTriangles } = layer;
    results.set(drafts[at], {
      chunks: withFit(drafts[at].shape, layer),
      fit: { mode, coveredBy, movedVertices, maxMove, removedTriangles },
    });
  });
  sameSkins.forEach((skin, at) => skin && results.set(standby[at], results.get(skin)!));
  for (const note of result.notes) {
    if (!standby.some(({ planned }) => planned.id === note.layer))
      notes.push(toNote(note, drafts, posed));
  }
  return results;
}
