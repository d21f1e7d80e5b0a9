import type { Note } from '@v/body-plan';
import type { FigurePart } from '@v/rig';
import { Color, Texture } from 'three';
import type { Claim } from '../gpu/pool.js';
import { toUniforms, type Uniforms } from '../gpu/programs.js';
import type { BeforeDraw } from '../gpu/surface-material.js';
import type { Armature } from '../skeleton/armature.js';
import { BLACK } from '../surface/color.js';
import { plainSurface } from '../surface/standard.js';
import type { MultilayerSurface, Surface } from '../surface/surface.js';
import { maskSource } from '../textures/budget.js';
import { createMaskTable } from '../textures/layer-tiles.js';
import type { LoadedTextures } from '../textures/load-textures.js';
import { ChunkGeometry } from '../mesh/chunk-geometry.js';
import { ChunkView } from '../mesh/chunk-view.js';
import { findHost } from '../mesh/decal-host.js';
import type { DescribedPart } from './describe-part.js';
import { cutsBody, type Display, isRevealing } from './display.js';
import { isClothing, layerColors } from './layer-colors.js';
import { PartView } from '../mesh/part-view.js';
import { hostValues, layerValues, surfaceValues, type Values } from '../mesh/surface-uniforms.js';

export interface DrawnPart {
  readonly part: FigurePart;
  readonly view: PartView;
  readonly chunks: readonly ChunkView[];
}

/** Everything made for one update, ready to go on show in one step. */
export interface BuiltScene {
  readonly parts: readonly DrawnPart[];
  readonly textures: LoadedTextures;
  readonly notes: readonly Note[];
  readonly claim: Claim;
}

export interface BuildContext {
  readonly claim: Claim;
  readonly display: Display;
  readonly textures: LoadedTextures;
  /** The uniforms that the whole figure shares. */
  readonly shared: Uniforms;
  readonly armature: Armature;
  readonly beforeDraw: BeforeDraw;
}

interface Piece {
  readonly part: FigurePart;
  readonly surface: Surface;
  readonly geometry: ChunkGeometry;
}

const HEAT_GREYS = { body: '#d5d2cd', clothes: '#9aa1ab', cover: '#5a5e66' };

/** Whether a view shows what is hidden on a dressed V. */
const isWhole = (display: Display): boolean => isRevealing(display) || display.only !== null;

function listPieces({ part, chunks }: DescribedPart, { claim, display }: BuildContext): Piece[] {
  const isCover = part.planned.censor === 'cover';
  // In a flat colour, make-up and the eye's shell would be solid patches.
  const isFilm = ({ kind }: Surface): boolean =>
    kind === 'eye-shell' || (kind === 'decal' && !isCover && !isClothing(part.planned));
  return chunks.flatMap(({ chunk, surface }) => {
    // The triangles that the fit hid come back wherever they could be seen.
    const indices = isCover || isWhole(display) ? chunk.source.indices : chunk.indices;
    if (indices.length === 0 || (display.mode !== 'materials' && isFilm(surface))) return [];
    const key = `geometry ${part.id} ${chunk.key} ${indices.length}`;
    return [{ part, surface, geometry: claim.take(key, () => new ChunkGeometry(chunk, indices)) }];
  });
}

function describeHost(
  decal: Piece,
  pieces: readonly Piece[],
  { claim, textures }: BuildContext,
): Values {
  const worn = isClothing(decal.part.planned);
  const candidates = pieces.filter(
    ({ part, surface: { kind }, geometry }) =>
      (kind === 'skin' || kind === 'standard' || kind === 'multilayer') &&
      (worn || !isClothing(part.planned)) &&
      geometry.restBounds.intersectsBox(decal.geometry.restBounds.clone().expandByScalar(0.01)),
  );
  const key = `host ${[decal, ...candidates].map(({ geometry }) => geometry.id).join()}`;
  const { index, sharesUvs } = claim.take(key, () =>
    findHost(
      decal.geometry,
      candidates.map(({ geometry }) => geometry),
    ),
  );
  return hostValues(candidates[index]?.surface, sharesUvs, textures.of);
}

function describeLayers(surface: MultilayerSurface, { claim, textures }: BuildContext): Values {
  const { plan, tiles } = textures.tilesOf(surface);
  const source = maskSource(surface);
  const mask = source && textures.has(source) ? surface.mask : undefined;
  return {
    ...layerValues(surface, plan, mask !== undefined),
    layerTiles: tiles.texture,
    maskAtlas: textures.of({ source, texel: BLACK }),
    maskTable: claim.take(`mask ${mask?.key}`, () =>
      createMaskTable(mask?.mask.tiles ?? new Uint32Array()),
    ),
  };
}

/** Thin films have two sides of their own. Solid things show theirs where a view opens them. */
function showsInside(surface: Surface, isOpened: boolean): boolean {
  return surface.kind === 'glass' ? surface.twoSided : surface.kind === 'eye-shell' || isOpened;
}

/** Equal for two sets of values only when they draw alike. */
const fingerprint = (values: Values): string =>
  Object.values(values)
    .map((value) => (value instanceof Texture ? `#${value.id}` : String(value)))
    .join(' ');

/** Makes the meshes of the selected parts, and reuses every one that has not changed. */
export function buildParts(
  described: readonly DescribedPart[],
  context: BuildContext,
): DrawnPart[] {
  const { claim, display, textures, shared, armature, beforeDraw } = context;
  const piecesByPart = described.map((part) => listPieces(part, context));
  const everyPiece = piecesByPart.flat();
  const colors = layerColors(described.map(({ part }) => part.planned));
  const flatSurface = ({ id, planned }: FigurePart): Surface => {
    const grey =
      HEAT_GREYS[planned.censor === 'cover' ? 'cover' : isClothing(planned) ? 'clothes' : 'body'];
    const { r, g, b } = new Color(
      display.mode === 'heat' ? grey : (display.colors?.get(id) ?? colors.get(id)),
    );
    return plainSurface([r, g, b]);
  };

  return described.map(({ part }, index) => {
    const view = claim.take(
      `part ${part.id} ${part.binding.joints.length}`,
      () => new PartView(part, armature),
    );
    const flat = display.mode === 'materials' ? undefined : flatSurface(part);
    const chunks = piecesByPart[index].map((piece) => {
      const { geometry } = piece;
      const surface = flat ?? piece.surface;
      const { censor } = part.planned;
      const lifted = piece.surface.kind === 'decal' || censor === 'cover';
      const isOpened =
        !lifted &&
        (isClothing(part.planned) ? isWhole(display) : isRevealing(display) && cutsBody(display));
      const inside =
        showsInside(surface, isOpened) && !geometry.chunk.twoSided
          ? claim.take(`inside ${geometry.id}`, () => geometry.turnInsideOut())
          : undefined;
      const values = {
        ...surfaceValues(surface, textures.of),
        ...(surface.kind === 'decal' && describeHost(piece, everyPiece, context)),
        ...(surface.kind === 'multilayer' && describeLayers(surface, context)),
        influences: geometry.chunk.skin.influences,
        twoSided: geometry.chunk.twoSided,
        covered: censor === 'covered',
      };
      const key = `chunk ${view.node.id} ${geometry.id} ${surface.kind} ${lifted} ${inside?.id} ${fingerprint(values)}`;
      return claim.take(key, () => {
        const uniforms = { ...shared, ...view.uniforms, ...toUniforms(values) };
        return new ChunkView(geometry, view, {
          surface,
          lifted,
          censor,
          inside,
          uniforms,
          beforeDraw,
        });
      });
    });
    return { part, view, chunks };
  });
}
