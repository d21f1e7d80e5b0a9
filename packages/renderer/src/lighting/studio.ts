import { scaleRgb } from '../surface/color.js';
import type { Rgb } from '../surface/surface.js';
import { type LightRig, type RigLight, wayTowards } from './light-rig.js';

const WARM: Rgb = [1, 0.96, 0.9];
const COOL: Rgb = [0.88, 0.94, 1];

/** Key, fill and two rims that turn with the camera, as if V stood on a turntable. */
export function studioRig(cameraAzimuth: number): LightRig {
  const lamp = (around: number, up: number, color: Rgb, power: number): RigLight => ({
    place: wayTowards(cameraAzimuth + around, up),
    color: scaleRgb(color, power),
    size: 0.06,
  });
  const key = { ...lamp(0.7, 0.6, WARM, 2.7), penumbra: 0.014 };
  const fill = { ...lamp(-0.45, 0.4, COOL, 0.6), size: 0.2, penumbra: 0.06 };
  return {
    lights: [key, fill, lamp(-2.45, 0.35, COOL, 2.0), lamp(2.6, 0.3, WARM, 1.0)],
    occluder: fill,
    sky: [0.36, 0.38, 0.42],
    ground: [0.17, 0.16, 0.15],
    softboxes: 1.6,
    exposure: 1,
  };
}
