import { toUniforms } from '../gpu/programs.js';
import { MAX_LIGHTS, SHADOW_TILES } from '../shaders/light.js';
import type { Rgb } from '../surface/surface.js';
import type { LightRig, RigLight } from './light-rig.js';
import { LightTable } from './light-table.js';

const ALL_AROUND = [0, 0, 0, 1];

function coneOf({ cone }: RigLight): number[] {
  if (!cone) return ALL_AROUND;
  const outer = Math.cos(cone.outer);
  const ramp = 1 / Math.max(Math.cos(cone.inner) - outer, 1e-4);
  return [...cone.axis.map((part) => part * ramp), -outer * ramp];
}

/** A light rig as the shaders read it. Every material of a figure shares these. */
export class LightUniforms {
  readonly table = new LightTable();
  readonly uniforms = toUniforms({
    lightTable: this.table.texture,
    lightCount: 0,
    ambientShadow: -1,
    skyColor: [0, 0, 0] as Rgb,
    groundColor: [0, 0, 0] as Rgb,
    softboxes: [0, 0, 0, 0],
    exposure: 1,
    creatorGrade: false,
  });

  /** Returns the lights that get a shadow tile, in the tiles' order. */
  set(rig: LightRig, cameraAzimuth: number): RigLight[] {
    const { table, uniforms } = this;
    const lights = rig.lights.slice(0, MAX_LIGHTS);
    const casters = lights.filter(({ penumbra }) => penumbra).slice(0, SHADOW_TILES);
    lights.forEach((light, index) => {
      const range = (light.range ?? 0) * (light.falloff === 'linear' ? 1 : -1);
      table.write(index, 'place', [...light.place, range]);
      table.write(index, 'color', [...light.color, casters.indexOf(light)]);
      table.write(index, 'cone', coneOf(light));
      table.write(index, 'shape', [light.cone?.softness ?? 1, light.size ?? 0]);
    });
    uniforms.lightCount.value = lights.length;
    uniforms.ambientShadow.value = rig.occluder ? casters.indexOf(rig.occluder) : -1;
    uniforms.skyColor.value = rig.sky;
    uniforms.groundColor.value = rig.ground;
    uniforms.softboxes.value = [
      -Math.cos(cameraAzimuth),
      Math.sin(cameraAzimuth),
      0,
      rig.softboxes,
    ];
    uniforms.exposure.value = rig.exposure;
    uniforms.creatorGrade.value = rig.creatorGrade ?? false;
    return casters;
  }
}
