import { NEUTRAL_ROUGHNESS } from '../surface/standard.js';
import type { DecalSurface, EyeShellSurface, GlassSurface } from '../surface/surface.js';
import {
  applyLevels,
  createRamp,
  luminance,
  mix,
  saturate,
  unpackNormals,
  type Canvas,
  type RowShader,
} from './rows.js';

/** In the decal's own UV space. glTF cannot relight what lies beneath, so colour alone covers. */
export function shadeDecal(surface: DecalSurface, canvas: Canvas): RowShader {
  const { maps, contrast, recolor, secondIntensity, secondaryMaskInfluence, secondaryMaskScale } =
    surface;
  const [readDiffuse, readSecond, readNormal, readRoughness, readMetalness] = [
    maps.diffuse,
    maps.secondAlpha,
    maps.normal,
    maps.roughness,
    maps.metalness,
  ].map((map) => canvas.reader(map));
  const readMask = canvas.reader(maps.secondaryMask, [
    secondaryMaskScale,
    secondaryMaskScale,
    0,
    0,
  ]);
  const gradient = createRamp(canvas, maps.gradient);
  const [gradientPlace, gradientGain] = surface.gradientTint;
  const paint = Float64Array.from(surface.tint, (tint, channel) =>
    gradientGain > 0 && !recolor
      ? saturate(gradientGain * gradient.row[gradient.at(gradientPlace) + channel])
      : tint,
  );
  const secondColor = Float64Array.from(surface.secondColor);
  const [colorWeight, normalWeight, finishWeight] = surface.weights;
  const [roughScale, roughBias] = surface.roughnessLevels;
  const [metalScale, metalBias] = surface.metalnessLevels;
  const sharpen = (alpha: number): number => saturate((alpha - 0.5) * contrast + 0.5);

  return (span, { color, normal, finish, glow }) => {
    const diffuse = readDiffuse(span);
    const second = readSecond(span);
    const mask = readMask(span);
    const roughness = readRoughness(span);
    const metalness = readMetalness(span);
    unpackNormals(normal, readNormal(span), span, saturate(normalWeight));
    for (let at = span.start; at < span.end; at += 4) {
      const picked = gradient.at(diffuse[at]);
      const extra = sharpen(second[at + 3]) * secondIntensity;
      const alpha = mix(sharpen(diffuse[at + 3]), 1, saturate(extra));
      const coverage = recolor
        ? sharpen(gradient.row[picked + 3] * second[at])
        : alpha ** surface.alphaPower * (1 - secondaryMaskInfluence * mask[at]);
      for (let channel = 0; channel < 3; channel++) {
        color[at + channel] = recolor
          ? paint[channel] * gradient.row[picked + channel]
          : paint[channel] * diffuse[at + channel] +
            secondColor[channel] * extra * (1 - diffuse[at + 3]);
        glow[at + channel] = color[at + channel] * surface.glow;
      }
      color[at + 3] = colorWeight * coverage;
      const share = saturate(finishWeight);
      finish[at + 1] = mix(
        NEUTRAL_ROUGHNESS[0],
        applyLevels(roughness[at], roughScale, roughBias),
        share,
      );
      finish[at + 2] = applyLevels(metalness[at], metalScale, metalBias) * share;
    }
  };
}

/** Alpha blending fades reflections with the pane, so clear glass keeps this much. */
const LEAST_GLASS_ALPHA = 0.2;

export function shadeGlass(surface: GlassSurface, { reader }: Canvas): RowShader {
  const { maps, glassOpacity, dirtOpacity, roughnessBias } = surface;
  const [readTint, readMask, readRoughness, readNormal] = [
    maps.tint,
    maps.mask,
    maps.roughness,
    maps.normal,
  ].map((map) => reader(map));
  const tintColor = Float64Array.from(surface.tintColor);
  return (span, { color, normal, finish }) => {
    const tint = readTint(span);
    const mask = readMask(span);
    const roughness = readRoughness(span);
    unpackNormals(normal, readNormal(span), span, surface.normalStrength);
    for (let at = span.start; at < span.end; at += 4) {
      const dirt = saturate(dirtOpacity * mask[at + 3]);
      for (let channel = 0; channel < 3; channel++)
        color[at + channel] = tint[at + channel] * tintColor[channel];
      const stopped = Math.max(1 - luminance(color, at), LEAST_GLASS_ALPHA);
      color[at + 3] = mix(stopped, 1, dirt) * glassOpacity;
      for (let channel = 0; channel < 3; channel++) {
        color[at + channel] = mix(0.5 * color[at + channel], mask[at + channel], dirt);
      }
      finish[at + 1] = mix(
        saturate(roughness[at] + roughnessBias[0]),
        saturate(roughness[at] + roughnessBias[1]),
        dirt,
      );
    }
  };
}

/** The shadow that the lids cast on the eye, as black of varying alpha. */
export function shadeEyeShell(surface: EyeShellSurface, { reader }: Canvas): RowShader {
  const { intensity, exponent, shadeLevel, wetRoughness } = surface;
  const readMask = reader(surface.maps.mask);
  return (span, { color, finish }) => {
    const mask = readMask(span);
    for (let at = span.start; at < span.end; at += 4) {
      color[at] = color[at + 1] = color[at + 2] = 0;
      color[at + 3] = (1 - shadeLevel) * saturate(intensity * mask[at] ** exponent);
      finish[at + 1] = wetRoughness * mask[at + 1];
    }
  };
}
