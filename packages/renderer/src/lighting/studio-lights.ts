import { type Box3, Color, DirectionalLight, Group, HemisphereLight, Vector3 } from 'three';
import { directionTowards } from '../space.js';

const WARM = new Color(1, 0.96, 0.9);
const COOL = new Color(0.88, 0.94, 1);

const SKY = new Color(0.3, 0.32, 0.35);
const GROUND = new Color(0.13, 0.12, 0.115);

interface Lamp {
  /** Radians round from the camera, and up from level. */
  readonly around: number;
  readonly up: number;
  readonly color: Color;
  readonly intensity: number;
  /** The map's height in texels, and how far the shadow's edge is spread, in texels. */
  readonly shadow?: { readonly height: number; readonly radius: number };
}

const LAMPS: readonly Lamp[] = [
  { around: 0.7, up: 0.6, color: WARM, intensity: 2.6, shadow: { height: 1024, radius: 3 } },
  { around: -0.45, up: 0.4, color: COOL, intensity: 1.05, shadow: { height: 256, radius: 2.5 } },
  { around: -2.45, up: 0.35, color: COOL, intensity: 2 },
  { around: 2.6, up: 0.3, color: WARM, intensity: 1 },
];

/** Metres of empty map around the figure, where a shadow's edge can fall. */
const MARGIN = 0.05;

/** Fits a light's shadow map closely round a box, with a bias to suit the size of its texels. */
function fitShadow(light: DirectionalLight, bounds: Box3): void {
  const { shadow } = light;
  const { camera, mapSize, radius } = shadow;
  shadow.updateMatrices(light);
  const { min, max } = bounds
    .clone()
    .applyMatrix4(camera.matrixWorldInverse)
    .expandByScalar(MARGIN);
  Object.assign(camera, {
    left: min.x,
    right: max.x,
    bottom: min.y,
    top: max.y,
    near: -max.z,
    far: -min.z,
  });
  camera.updateProjectionMatrix();
  const texel = Math.max((max.x - min.x) / mapSize.x, (max.y - min.y) / mapSize.y);
  shadow.normalBias = (radius + 1) * texel;
  shadow.bias = -texel / (max.z - min.z);
}

/** Key, fill and two rims that turn with the camera, as if V stood on a turntable. */
export class StudioLights extends Group {
  readonly #lights = LAMPS.map(({ color, intensity, shadow }) => {
    const light = new DirectionalLight(color, intensity);
    this.add(light, light.target);
    if (!shadow) return light;
    light.castShadow = true;
    // The map is upright, as a figure is.
    light.shadow.mapSize.set(shadow.height / 2, shadow.height);
    light.shadow.radius = shadow.radius;
    return light;
  });

  constructor() {
    super();
    this.add(new HemisphereLight(SKY, GROUND, Math.PI));
  }

  aim(cameraAzimuth: number, bounds: Box3): void {
    const centre = bounds.getCenter(new Vector3());
    this.#lights.forEach((light, at) => {
      light.target.position.copy(centre);
      light.position.addVectors(
        centre,
        directionTowards(cameraAzimuth + LAMPS[at].around, LAMPS[at].up),
      );
    });
    this.updateMatrixWorld();
    for (const light of this.#lights)
      if (light.castShadow && !bounds.isEmpty()) fitShadow(light, bounds);
  }

  override dispose(): void {
    for (const light of this.#lights) light.dispose();
  }
}
