import type { GradientStop } from '@v/formats';
import { noise } from '../geometry/noise.js';
import { bell, between, mix, ramp, scale } from '../geometry/vector.js';
import { SOLID_HAIR } from '../head/hair.js';
import { IRIS_UV_RADIUS } from '../head/head-surface.js';
import type { Library, Painter } from './library.js';
import type { Colour } from './palette.js';
import { EYE_COLOURS, HAIR_COLOURS } from './palette.js';

function eye(iris: Colour): Painter {
  return (u, v) => {
    const radius = Math.hypot(u - 0.5, v - 0.5) / IRIS_UV_RADIUS;
    const fibres = noise(Math.atan2(u - 0.5, v - 0.5) / (2 * Math.PI), radius, 40, 2);
    const lit = scale(iris, mix(0.7, 1.25, fibres) * (1 - 0.65 * bell(radius - 1, 0.22)));
    const white = between([222, 216, 210], [176, 138, 130], ramp(1.4, 2.7, radius));
    const colour = between(
      between([8, 8, 10], lit, ramp(0.32, 0.42, radius)),
      white,
      ramp(0.96, 1.07, radius),
    );
    // The upper lid's shadow. The eye shader reads its maps upside down.
    return scale(colour, mix(1, 0.55, ramp(0.52, 0.62, v)));
  };
}

const stops = (...colours: readonly Colour[]): GradientStop[] =>
  colours.map((colour, stop) => ({
    position: stop / (colours.length - 1),
    color: [...colour, 255],
  }));

/** Adds the `eye` and `hair` materials. */
export function addEyesAndHair(library: Library): void {
  const Roughness = library.levels('eye_r', 4, () => 0.3);
  for (const [name, iris] of Object.entries(EYE_COLOURS)) {
    library.material(`eye_${name}`, 'eye', {
      Albedo: library.colours(`eye_${name}`, 128, eye(iris)),
      Roughness,
    });
  }
  const strands = {
    Strand_Alpha: library.levels('hair_alpha', 128, (u, v) => {
      const end = mix(SOLID_HAIR + 0.29, 1.02, noise(u, 0, 64, 1));
      return ramp(end + 0.01, end - 0.03, v);
    }),
    Strand_ID: library.levels(
      'hair_id',
      128,
      (u, v) => 0.65 * noise(u, v, 64, 2) + 0.35 * noise(u, v, 12, 1),
    ),
    Strand_Gradient: library.levels('hair_gradient', 32, (_, v) => v),
  };
  for (const [name, [root, tip]] of Object.entries(HAIR_COLOURS)) {
    const profile = {
      sampleCount: 64,
      strandId: stops([140, 140, 140], [225, 225, 225]),
      rootToTip: stops(root, tip),
    };
    const HairProfile = library.resource(`hair_${name}.hp`, () => ({
      kind: 'hair-profile',
      profile,
    }));
    library.material(`hair_${name}`, 'hair', {
      ...strands,
      HairProfile,
      AlphaCutoff: 0.2,
      RoughnessScale: 0.2,
      RoughnessBias: 0.3,
    });
  }
}
