import { BLACK, WHITE } from '../surface/color.js';
import { listMaps, type Surface } from '../surface/surface.js';
import { hasAlpha, ImageWriter, type BakedMap } from './baked-image.js';
import { coveredRuns, findCoverage, GRID, type UvTriangles } from './coverage.js';
import { createCanvas, type Images } from './map-reader.js';
import { createMaskReader } from './mask-reader.js';
import { filledRow, type Canvas, type RowShader, type Shaded } from './rows.js';
import { shadeDecal, shadeEyeShell, shadeGlass } from './shade-blended.js';
import { shadeMultilayer } from './shade-multilayer.js';
import { shadeEye, shadeHair, shadeSkin, shadeStandard } from './shade-opaque.js';

/** A material in glTF's metallic-roughness terms. */
export interface BakedMaterial {
  /** sRGB with alpha. */
  readonly baseColor: BakedMap;
  readonly normal: BakedMap;
  /** Roughness in G and metalness in B. */
  readonly metallicRoughness: BakedMap;
  readonly emissive: BakedMap;
  readonly alphaMode: 'OPAQUE' | 'MASK' | 'BLEND';
  readonly alphaCutoff: number;
}

const HAIR_CUTOFF = 0.25;
/** A gradient is looked up in one row of the canvas, so a narrower one would band. */
const SMALLEST_SIDE = 2 * GRID;

function compileShader(surface: Surface, canvas: Canvas, images: Images): RowShader {
  switch (surface.kind) {
    case 'standard':
      return shadeStandard(surface, canvas);
    case 'skin':
      return shadeSkin(surface, canvas);
    case 'decal':
      return shadeDecal(surface, canvas);
    case 'multilayer':
      return shadeMultilayer(surface, canvas, createMaskReader(surface, canvas, images));
    case 'glass':
      return shadeGlass(surface, canvas);
    case 'eye':
      return shadeEye(surface, canvas);
    case 'eye-shell':
      return shadeEyeShell(surface, canvas);
    case 'hair':
      return shadeHair(surface, canvas);
  }
}

/** A power of two that holds the finest input. Layers tile, so they fill any size. */
function chooseSide(surface: Surface, axis: 'width' | 'height', limit: number): number {
  const sides = listMaps(surface).map(({ source }) => source?.texture[axis] ?? 1);
  if (surface.kind === 'multilayer') {
    const tiles = surface.layers.some(({ maps }) =>
      Object.values(maps).some(({ source }) => source),
    );
    sides.push(tiles ? limit : (surface.mask?.mask[axis] ?? 1));
  }
  const wanted = Math.min(Math.ceil(Math.log2(Math.max(...sides))), Math.floor(Math.log2(limit)));
  return Math.max(2 ** wanted, SMALLEST_SIDE);
}

function glows(surface: Surface): boolean {
  if (surface.kind === 'standard') return surface.emissiveColor.some(Boolean);
  return surface.kind === 'skin'
    ? surface.emissiveStrength > 0
    : surface.kind === 'decal' && surface.glow > 0;
}

function alphaOf(
  surface: Surface,
  { image, factor }: BakedMap,
): Pick<BakedMaterial, 'alphaMode' | 'alphaCutoff'> {
  if (surface.kind === 'hair') return { alphaMode: 'MASK', alphaCutoff: HAIR_CUTOFF };
  if (surface.kind === 'standard' && surface.alphaThreshold > 0) {
    return { alphaMode: 'MASK', alphaCutoff: surface.alphaThreshold };
  }
  const blends =
    surface.kind === 'decal' || surface.kind === 'glass' || surface.kind === 'eye-shell';
  const isSolid = !blends || (image ? !hasAlpha(image.data) : factor[3] === 1);
  return { alphaMode: isSolid ? 'OPAQUE' : 'BLEND', alphaCutoff: 0.5 };
}

/** Shades the part of the UV square that `triangles` use; with none, all of it. */
export function bakeSurface(
  surface: Surface,
  triangles: readonly UvTriangles[],
  limit: number,
  images: Images,
): BakedMaterial {
  const width = chooseSide(surface, 'width', limit);
  const height = chooseSide(surface, 'height', limit);
  const shade = compileShader(surface, createCanvas(width, height, images), images);
  const out: Shaded = {
    color: filledRow(width, WHITE),
    normal: filledRow(width, [0, 0, 1, 1]),
    finish: filledRow(width, BLACK),
    glow: filledRow(width, BLACK),
  };
  const color = new ImageWriter(width, height, 'srgb');
  const normal = new ImageWriter(width, height, 'normal');
  const finish = new ImageWriter(width, height, 'linear');
  const glow = glows(surface) ? new ImageWriter(width, height, 'srgb') : undefined;

  const cells = findCoverage(triangles);
  for (let y = 0; y < height; y++) {
    const v = 1 - (y + 0.5) / height;
    for (const [first, last] of coveredRuns(cells, v, width)) {
      const span = { v, start: 4 * first, end: 4 * last };
      shade(span, out);
      color.write(out.color, y, span);
      normal.write(out.normal, y, span);
      finish.write(out.finish, y, span);
      glow?.write(out.glow, y, span);
    }
  }
  const baseColor = color.finish();
  return {
    baseColor,
    normal: normal.finish(),
    metallicRoughness: finish.finish(),
    emissive: glow?.finish() ?? { factor: BLACK },
    ...alphaOf(surface, baseColor),
  };
}
