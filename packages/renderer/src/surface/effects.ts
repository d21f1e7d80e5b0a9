// Screens, lamps and holograms. The game animates them; here each is a still, glowing likeness.
import { grey, scaleRgb, WHITE } from './color.js';
import { describeDecal } from './decal.js';
import type { Parameters } from './parameters.js';
import { describeGlow, describeMetalBase, NEUTRAL_ALBEDO, plainSurface } from './standard.js';
import type { DecalSurface, Rgb, StandardSurface, SurfaceMap } from './surface.js';

const WHITE_BYTES: Rgb = [255, 255, 255];
const HOLOGRAM_BYTES: Rgb = [90, 200, 255];
/** A screen is dark glass, whose picture gives its own light. */
const SCREEN_ALBEDO = 0.05;
/** Past this, a picture would lose its colours. */
const MOST_SCREEN_GLOW = 2;
/** How much of what is behind it a see-through effect hides at most. */
const MOST_OPACITY = 0.6;

const screenPicture = (parameters: Parameters): SurfaceMap =>
  parameters.map('ParalaxTexture', NEUTRAL_ALBEDO);

/** The solid screen calls its colour `EmissiveColor`, and the see-through one `Color`. */
const screenColor = (parameters: Parameters): Rgb =>
  parameters.color(parameters.has('EmissiveColor') ? 'EmissiveColor' : 'Color', WHITE_BYTES);

const screenGlow = (parameters: Parameters): number =>
  Math.min(parameters.scalar('Emissive', 1), MOST_SCREEN_GLOW);

function seeThrough(
  parameters: Parameters,
  picture: SurfaceMap,
  tint: Rgb,
  glow: number,
): DecalSurface {
  const decal = describeDecal(parameters);
  const opacity = MOST_OPACITY * Math.min(parameters.scalar('Opacity', 1), 1);
  return {
    ...decal,
    maps: { ...decal.maps, diffuse: picture },
    tint,
    glow,
    weights: [opacity, 0, 0],
  };
}

export function describeScreen(parameters: Parameters): StandardSurface {
  const plain = plainSurface(scaleRgb(WHITE, SCREEN_ALBEDO));
  return {
    ...plain,
    maps: {
      ...plain.maps,
      baseColor: screenPicture(parameters),
      roughness: { texel: grey(parameters.scalar('Roughness', 0.1)) },
    },
    emissiveColor: scaleRgb(screenColor(parameters), screenGlow(parameters)),
    emissiveLift: 1,
  };
}

export const describeClearScreen = (parameters: Parameters): DecalSurface =>
  seeThrough(
    parameters,
    screenPicture(parameters),
    screenColor(parameters),
    screenGlow(parameters),
  );

export const describeHologram = (parameters: Parameters): DecalSurface =>
  seeThrough(
    parameters,
    parameters.map('Diffuse', WHITE),
    parameters.color('SurfaceColor', HOLOGRAM_BYTES),
    1,
  );

/** A `metal_base` that glows in one colour wherever its `Emissive` map is bright. */
function describeLamp(parameters: Parameters, color: string, exposure: string): StandardSurface {
  const base = describeMetalBase(parameters);
  return {
    ...base,
    maps: { ...base.maps, emissive: parameters.map('Emissive', WHITE) },
    emissiveColor: scaleRgb(
      parameters.color(color, WHITE_BYTES),
      describeGlow(parameters, exposure),
    ),
  };
}

export const describeDiode = (parameters: Parameters): StandardSurface =>
  describeLamp(parameters, 'EmissiveColor1', 'EmissiveEV');

export const describeInteractiveLight = (parameters: Parameters): StandardSurface =>
  describeLamp(parameters, 'EmissiveColor', 'Zone0EmissiveEV');

/** Neon, in the first of its six colours. */
export function describeSignage(parameters: Parameters): StandardSurface {
  const color = parameters.color('ColorOneStart', WHITE_BYTES);
  const plain = plainSurface(color);
  return {
    ...plain,
    maps: { ...plain.maps, emissive: parameters.map('MainTexture', WHITE) },
    emissiveColor: scaleRgb(color, describeGlow(parameters)),
  };
}
