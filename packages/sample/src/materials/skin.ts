import type { Gender } from '../catalogue-types.js';
import { noise } from '../geometry/noise.js';
import type { Vec3 } from '../geometry/vector.js';
import { bell, between, mix, ramp } from '../geometry/vector.js';
import { EYE_X, FACES, lids, lipLines } from '../head/face.js';
import { FACE_CHART } from '../head/head-surface.js';
import { TORSO_CHART } from '../mannequin/body-cage.js';
import { LEG_CHART } from '../mannequin/leg-cage.js';
import type { Library, Painter } from './library.js';
import { DYES, SKIN, SKIN_TINTS } from './palette.js';

/** The censored twin wears stripes from armpit to thigh, so that nobody takes it for the other. */
const twinSkin: Painter = (u, v) => {
  const onTorso = u < TORSO_CHART.origin[0] + TORSO_CHART.width + 0.02 && v > 0.085 && v < 0.47;
  const onThigh = u > LEG_CHART.origin[0] - 0.02 && v < 0.085;
  if (!onTorso && !onThigh) return SKIN;
  return between(
    [24, 112, 124],
    [232, 238, 240],
    ramp(-0.3, 0.3, Math.sin((v - 0.085) * 64 * Math.PI)),
  );
};

function face(gender: Gender): Painter {
  const feminine = gender === 'female';
  const { mouthWidth } = FACES[gender];
  return (u, v) => {
    const x = Math.max(0, u - 0.01) * FACE_CHART.width;
    const z = mix(FACE_CHART.bottom, FACE_CHART.top, v);
    let colour: Vec3 = SKIN;
    const wash = (paint: Vec3, amount: number): void => {
      if (amount > 0.004) colour = between(colour, paint, amount);
    };
    wash(
      [222, 150, 140],
      (feminine ? 0.26 : 0.12) * bell(x - 0.04, 0.014) * bell(z + 0.032, 0.014),
    );
    if (z < -0.05 && x < mouthWidth) {
      const [lower, parting, upper] = lipLines(gender, x);
      wash(
        feminine ? [176, 92, 92] : [190, 130, 120],
        ramp(-0.0006, 0.0008, Math.min(z - lower, upper - z)) * (feminine ? 0.92 : 0.75),
      );
      wash(
        [84, 38, 38],
        0.85 * bell(z - parting, 0.0007) * ramp(mouthWidth, mouthWidth - 0.002, x),
      );
    }
    wash(
      [120, 72, 62],
      0.6 * bell(x - 0.0078, 0.003) * bell(z + 0.0485 * FACES[gender].noseLength, 0.0014),
    );
    if (Math.abs(z) < 0.016) {
      const [lower, upper] = lids(gender, x);
      const beside = ramp(0.0185, 0.013, Math.abs(x - EYE_X - (feminine ? 0.0012 : 0)));
      const lashLine = Math.max(upper, 0.0005 + 0.35 * (x - 0.0445));
      wash([150, 106, 98], (feminine ? 0.55 : 0.3) * beside * bell(z - upper - 0.002, 0.0052));
      wash([128, 88, 78], 0.4 * beside * bell(z - upper - 0.0042, 0.0008));
      wash([110, 72, 66], 0.6 * beside * bell(z - lower, 0.001));
      wash([28, 20, 20], beside * ramp(feminine ? 0.002 : 0.0013, 0.0005, Math.abs(z - lashLine)));
    }
    const along = (x - 0.011) / 0.044;
    if (along > -0.1 && along < 1 && z > 0.005) {
      const arch = feminine
        ? 0.017 + 0.0045 * Math.sin(along ** 1.4 * 2.9)
        : 0.0148 + 0.0036 * Math.sin(along ** 1.3 * 2.9);
      const thickness = (feminine ? 0.0024 : 0.0038) * (1 - along ** 2) + 0.0002;
      const hairs = 0.78 + 0.22 * noise(u - v * 1.6, v, 110, 20);
      wash(
        [58, 42, 36],
        hairs *
          ramp(thickness + 0.0007, thickness - 0.0009, Math.abs(z - arch)) *
          ramp(-0.08, 0.14, along),
      );
    }
    return colour;
  };
}

/** A compass rose in two rings, as ink coverage. */
function rose(u: number, v: number): number {
  const radius = Math.hypot(u - 0.5, v - 0.5);
  const eighths = (Math.atan2(u - 0.5, v - 0.5) / Math.PI) * 4 + 8;
  const offPoint = eighths - Math.round(eighths);
  const reach = Math.round(eighths) % 2 ? 0.27 : 0.42;
  const ray = 0.2 * (reach - radius) - Math.abs(offPoint) * radius * 0.78;
  const rings = 0.011 - Math.min(Math.abs(radius - 0.3), Math.abs(radius - 0.345) + 0.005);
  const ink = ray > -0.007 ? (offPoint > 0 ? ray + 0.007 : 0.007 - Math.abs(ray)) : rings;
  return ramp(-0.003, 0.002, ink);
}

/** A healed cut with the marks of its stitches, as coverage. */
function scar(u: number, v: number): number {
  const across = Math.abs(v - 0.5 - 0.07 * Math.sin(u * 7) - 0.03 * noise(u, 0.5, 14, 1));
  const taper = Math.sin(u * Math.PI) ** 0.6;
  const stitch = ramp(0.09, 0.04, Math.abs(((u * 9) % 1) - 0.5)) * ramp(0.26, 0.2, across);
  return (
    Math.max(ramp(0.1 * taper + 0.01, 0.04 * taper, across), 0.7 * stitch) * ramp(0.2, 0.5, taper)
  );
}

/** Adds the `skin` materials, and the `mesh_decal` ones that lie on them. */
export function addSkin(library: Library): void {
  const shared = {
    Roughness: library.numbers('skin_rm', 4, () => [138, 0, 110]),
    TintColorMask: library.numbers('skin_tint', 4, () => [255, 0, 0]),
    TintScale: 1,
    MicroDetail: library.normals('pores', 128, (u, v) => 0.003 * noise(u * 2, v, 20, 40)),
    MicroDetailUVScale01: 24,
    MicroDetailUVScale02: 24,
    MicroDetailInfluence: 0.5,
    DetailRoughnessBiasMin: 1,
    DetailRoughnessBiasMax: 0.93,
    CavityIntensity: 0.1,
  };
  const albedos = {
    'skin_#': library.colours('skin', 4, () => SKIN),
    'skin_#_censored': library.colours('skin_censored', 256, twinSkin),
    'face_female_#': library.colours('face_female', 256, face('female')),
    'face_male_#': library.colours('face_male', 256, face('male')),
  };
  for (const [tone, TintColor] of Object.entries(SKIN_TINTS)) {
    for (const [name, Albedo] of Object.entries(albedos)) {
      library.material(name.replace('#', tone), 'skin', { ...shared, Albedo, TintColor });
    }
  }

  const banded = library.colours('cover', 128, (_, v) =>
    Array<number>(3).fill(v < 0.11 || v > 0.92 ? 190 : 255),
  );
  for (const dye of ['charcoal', 'ivory'] as const) {
    library.material(`cover_${dye}`, 'mesh_decal', {
      DiffuseTexture: banded,
      DiffuseColor: DYES[dye],
      DiffuseAlpha: 1,
      RoughnessScale: 0,
      RoughnessBias: 0.85,
      RoughnessMetalnessAlpha: 1,
    });
  }
  const scarred = library.colours('scar', 128, (u, v) => [255, 255, 255, 255 * scar(u, v)]);
  for (const [tone, tint] of Object.entries(SKIN_TINTS)) {
    library.material(`scar_${tone}`, 'mesh_decal', {
      DiffuseTexture: scarred,
      // A scar is darker than light skin, and paler than dark skin.
      DiffuseColor: between(tint[0] > 170 ? [168, 84, 84] : [240, 196, 180], tint, 0.15),
      DiffuseAlpha: 0.85,
    });
  }
  library.material('tattoo', 'mesh_decal', {
    DiffuseTexture: library.colours('tattoo', 256, (u, v) => [255, 255, 255, 255 * rose(u, v)]),
    DiffuseColor: [22, 38, 58],
    DiffuseAlpha: 0.88,
  });
}
