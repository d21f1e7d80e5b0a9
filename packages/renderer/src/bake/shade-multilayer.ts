import type { MultilayerSurface, SurfaceLayer } from '../surface/surface.js';
import type { MaskReader } from './mask-reader.js';
import {
  applyLevels,
  mix,
  normalizeRow,
  rebuildZ,
  saturate,
  type Canvas,
  type Row,
  type Shaded,
  type Span,
  type RowShader,
} from './rows.js';

/** What the layers visited so far have added up to. */
interface Stack {
  /** The layers' own slope in x and y, then the coverage taken. */
  readonly layers: Row;
  /** The microblends' slope in x and y, then its share of the normal. */
  readonly blends: Row;
}

const bothLevels = (value: number, levels: Float64Array): number =>
  applyLevels(applyLevels(value, levels[0], levels[1]), levels[2], levels[3]);

/** Gives a function that adds the layer, under those above it, where its mask is not zero. */
function compileLayer(
  layer: SurfaceLayer,
  { reader }: Canvas,
): (span: Span, mask: Float32Array, stack: Stack, out: Shaded) => void {
  const { maps, opacity, microblendGain, microblendNormalStrength, normalStrength } = layer;
  const [readColor, readNormal, readRoughness, readMetalness] = [
    maps.color,
    maps.normal,
    maps.roughness,
    maps.metalness,
  ].map((map) => reader(map, layer.tiling));
  const readBlend = reader(maps.microblend, layer.microblendTiling);
  const [paint, paintLevels, roughLevels, metalLevels] = [
    layer.colorScale,
    layer.colorMaskLevels,
    layer.roughnessLevels,
    layer.metalnessLevels,
  ].map((values) => Float64Array.from(values));

  return (span, mask, { layers, blends }, { color, finish }) => {
    const blend = readBlend(span);
    const colors = readColor(span);
    const normals = readNormal(span);
    const roughness = readRoughness(span);
    const metalness = readMetalness(span);
    for (let at = span.start; at < span.end; at += 4) {
      const taken = layers[at + 2];
      if (mask[at >> 2] <= 0 || taken >= 1) continue;
      const presence = saturate(mix(1 - blend[at + 3], mask[at >> 2], microblendGain));
      const share = Math.min(presence * opacity, 1 - taken);
      layers[at + 2] += presence * opacity;
      if (presence < 1) {
        const edge = saturate(Math.sqrt(1 - Math.abs(2 * presence - 1)) * opacity - taken);
        blends[at] = mix(blends[at], microblendNormalStrength * (2 * blend[at] - 1), edge);
        blends[at + 1] = mix(
          blends[at + 1],
          microblendNormalStrength * (2 * blend[at + 1] - 1),
          edge,
        );
        blends[at + 2] = Math.max(blends[at + 2], Math.abs(microblendNormalStrength) * edge);
      }
      const painted = bothLevels(roughness[at], paintLevels);
      color[at] += share * colors[at] * mix(1, paint[0], painted);
      color[at + 1] += share * colors[at + 1] * mix(1, paint[1], painted);
      color[at + 2] += share * colors[at + 2] * mix(1, paint[2], painted);
      finish[at + 1] += share * bothLevels(roughness[at], roughLevels);
      finish[at + 2] += share * bothLevels(metalness[at], metalLevels);
      layers[at] += share * normalStrength * (2 * normals[at] - 1);
      layers[at + 1] += share * normalStrength * (2 * normals[at + 1] - 1);
    }
  };
}

/** Lays the layers' relief on the mesh's own normal map, so that it follows the folds. */
function combineNormals(
  normal: Row,
  broad: Row,
  intensity: number,
  { layers, blends }: Stack,
  span: Span,
): void {
  for (let at = span.start; at < span.end; at += 4) {
    const x = 2 * broad[at] - 1;
    const y = 2 * broad[at + 1] - 1;
    normal[at] = x * intensity;
    normal[at + 1] = y * intensity;
    normal[at + 2] = mix(1, rebuildZ(x, y), intensity);
  }
  normalizeRow(normal, span);
  for (let at = span.start; at < span.end; at += 4) {
    const share = saturate(blends[at + 2]);
    const x = mix(layers[at], blends[at], share);
    const y = mix(layers[at + 1], blends[at + 1], share);
    const z = mix(
      rebuildZ(layers[at], layers[at + 1]),
      rebuildZ(blends[at], blends[at + 1]),
      share,
    );
    const lifted = normal[at + 2] + 1;
    const along = lifted * z - normal[at] * x - normal[at + 1] * y;
    normal[at] = normal[at] * along + x * lifted;
    normal[at + 1] = normal[at + 1] * along + y * lifted;
    normal[at + 2] = lifted * (along - z);
  }
  normalizeRow(normal, span);
}

/** From the top layer down, each taking what coverage is left. A run of texels at a time. */
export function shadeMultilayer(
  surface: MultilayerSurface,
  canvas: Canvas,
  masks: MaskReader | undefined,
): RowShader {
  const { width } = canvas;
  const readBroad = canvas.reader(surface.maps.globalNormal, surface.globalNormalTiling);
  const stack = { layers: new Float32Array(4 * width), blends: new Float32Array(4 * width) };
  const everywhere = new Float32Array(width).fill(1);
  const topDown = surface.layers.toReversed();
  // A layer that the mesh never shows has no need of its textures.
  const compiled: ReturnType<typeof compileLayer>[] = [];
  const run: Span = { v: 0, start: 0, end: 0 };

  return (span, out) => {
    const { start, end } = span;
    for (const row of [stack.layers, stack.blends, out.color, out.finish]) row.fill(0, start, end);
    run.v = span.v;
    topDown.forEach((layer, at) => {
      const mask = layer.index === 0 ? everywhere : masks?.(layer.index, span);
      if (!mask) return;
      const shows = (texel: number): boolean => mask[texel >> 2] > 0 && stack.layers[texel + 2] < 1;
      for (run.start = start; run.start < end; run.start = run.end) {
        while (run.start < end && !shows(run.start)) run.start += 4;
        for (run.end = run.start; run.end < end && shows(run.end);) run.end += 4;
        if (run.end > run.start)
          (compiled[at] ??= compileLayer(layer, canvas))(run, mask, stack, out);
      }
    });
    for (let at = start + 3; at < end; at += 4) out.color[at] = 1;
    combineNormals(out.normal, readBroad(span), surface.globalNormalIntensity, stack, span);
  };
}
