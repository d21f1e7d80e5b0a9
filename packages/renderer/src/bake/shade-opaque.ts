import type {
  EyeSurface,
  HairSurface,
  Rgba,
  SkinSurface,
  StandardSurface,
} from '../surface/surface.js';
import {
  applyLevels,
  createRamp,
  luminance,
  mix,
  normalizeRow,
  overlay,
  rebuildZ,
  saturate,
  unpackNormals,
  type Canvas,
  type RowShader,
} from './rows.js';

export function shadeStandard(surface: StandardSurface, { reader }: Canvas): RowShader {
  const { maps, baseColorScale, emissiveColor, emissiveLift, alphaThreshold } = surface;
  const [readBase, readNormal, readRoughness, readMetalness, readEmissive] = [
    maps.baseColor,
    maps.normal,
    maps.roughness,
    maps.metalness,
    maps.emissive,
  ].map((map) => reader(map));
  const [roughScale, roughBias] = surface.roughnessLevels;
  const [metalScale, metalBias] = surface.metalnessLevels;
  const [tint, glowColor] = [baseColorScale, emissiveColor].map((color) =>
    Float64Array.from(color),
  );
  return (span, { color, normal, finish, glow }) => {
    const base = readBase(span);
    const roughness = readRoughness(span);
    const metalness = readMetalness(span);
    const emissive = readEmissive(span);
    unpackNormals(normal, readNormal(span), span, surface.normalStrength);
    for (let at = span.start; at < span.end; at += 4) {
      for (let channel = 0; channel < 3; channel++) {
        color[at + channel] = base[at + channel] * tint[channel];
        const emitted = surface.hasEmissiveColors
          ? emissive[at + channel]
          : base[at + channel] * mix(emissive[at], 1, emissiveLift);
        glow[at + channel] = emitted * glowColor[channel];
      }
      color[at + 3] = alphaThreshold > 0 ? base[at + 3] : 1;
      finish[at + 1] = applyLevels(roughness[at], roughScale, roughBias);
      finish[at + 2] = applyLevels(metalness[at], metalScale, metalBias);
    }
  };
}

/** The pore term where the micro detail is flat. Its tiles are finer than a baked texel. */
const FLAT_PORES = 0.2;

export function shadeSkin(surface: SkinSurface, { reader }: Canvas): RowShader {
  const {
    maps,
    tintScale,
    cavity,
    detailInfluence,
    secondaryInfluence,
    secondaryTintInfluence,
    emissiveStrength,
  } = surface;
  const [readAlbedo, readNormal, readFinish, readDetail, readMask, readSecond, readEmissive] = [
    maps.albedo,
    maps.normal,
    maps.roughness,
    maps.detailNormal,
    maps.tintMask,
    maps.secondaryAlbedo,
    maps.emissive,
  ].map((map) => reader(map));
  const tint = Float64Array.from(surface.tintColor);
  const detailRoughness = mix(...surface.roughnessBias, FLAT_PORES);
  return (span, { color, normal, finish, glow }) => {
    const albedo = readAlbedo(span);
    const finishes = readFinish(span);
    const detail = readDetail(span);
    const mask = readMask(span);
    const second = readSecond(span);
    const emissive = readEmissive(span);
    unpackNormals(normal, readNormal(span), span);
    for (let at = span.start; at < span.end; at += 4) {
      const detailX = 2 * detail[at] - 1;
      const detailY = 2 * detail[at + 1] - 1;
      const flatness = mix(1, rebuildZ(detailX, detailY), detailInfluence);
      normal[at] = normal[at] * flatness + detailInfluence * detailX * normal[at + 2];
      normal[at + 1] = normal[at + 1] * flatness + detailInfluence * detailY * normal[at + 2];
      normal[at + 2] *= flatness;

      const weight = finishes[at + 2];
      finish[at + 1] = finishes[at] * mix(1, detailRoughness, weight);
      finish[at + 2] = finishes[at + 1];
      const hollow = cavity * (weight * weight * FLAT_PORES + detailX);
      const ridge = saturate(1 - hollow / 0.15);
      const relief = weight * (0.01 * ridge * ridge * (3 - 2 * ridge) - 0.1 * hollow);
      const tone = Math.abs(tintScale) * mask[at];
      for (let channel = 0; channel < 3; channel++) {
        const plain = albedo[at + channel] + relief;
        const tinted =
          tintScale >= 0 ? plain * tint[channel] : overlay(plain, tint[channel], plain >= 0.5);
        const toned = mix(plain, saturate(tinted), tone);
        const over = second[at + channel] * mix(1, toned, tone * secondaryTintInfluence);
        color[at + channel] = mix(saturate(toned), over, secondaryInfluence * second[at + 3]);
        glow[at + channel] = color[at + channel] * emissiveStrength * emissive[at];
      }
    }
    normalizeRow(normal, span);
  };
}

const UPSIDE_DOWN: Rgba = [1, -1, 0, 1];

/** The normal map is the iris's, under a smooth cornea, so it is left out. */
export function shadeEye({ maps, roughnessScale }: EyeSurface, canvas: Canvas): RowShader {
  const readAlbedo = canvas.reader(maps.albedo, UPSIDE_DOWN);
  const readMask = canvas.reader(maps.irisMask, UPSIDE_DOWN);
  const readRoughness = canvas.reader(maps.roughness);
  const iris = createRamp(canvas, maps.irisGradient);
  return (span, { color, finish }) => {
    const albedo = readAlbedo(span);
    const mask = readMask(span);
    const roughness = readRoughness(span);
    for (let at = span.start; at < span.end; at += 4) {
      const picked = iris.at(mask[at]);
      for (let channel = 0; channel < 3; channel++) {
        color[at + channel] = mix(albedo[at + channel], iris.row[picked + channel], mask[at + 3]);
      }
      finish[at + 1] = roughnessScale * roughness[at];
    }
  };
}

/** glTF lights hair as it lights plastic, which is too bright and too glossy. */
const HAIR_BRIGHTNESS = 0.7;
const LEAST_HAIR_ROUGHNESS = 0.6;

export function shadeHair(
  { maps, alphaCutoff, roughnessLevels }: HairSurface,
  canvas: Canvas,
): RowShader {
  const [readAlpha, readId, readAlong] = [maps.alpha, maps.strandId, maps.strandGradient].map(
    (map) => canvas.reader(map),
  );
  const byId = createRamp(canvas, maps.idRamp);
  const rootToTip = createRamp(canvas, maps.rootToTipRamp);
  return (span, { color, finish }) => {
    const alpha = readAlpha(span);
    const ids = readId(span);
    const along = readAlong(span);
    for (let at = span.start; at < span.end; at += 4) {
      const strand = byId.at(ids[at]);
      const place = rootToTip.at(along[at]);
      const isLight = luminance(rootToTip.row, place) >= 0.5;
      for (let channel = 0; channel < 3; channel++) {
        color[at + channel] =
          HAIR_BRIGHTNESS *
          overlay(byId.row[strand + channel], rootToTip.row[place + channel], isLight);
      }
      color[at + 3] = (alpha[at] - alphaCutoff) / (1 - alphaCutoff);
      finish[at + 1] = Math.max(
        applyLevels(ids[at], roughnessLevels[0], roughnessLevels[1]),
        LEAST_HAIR_ROUGHNESS,
      );
    }
  };
}
