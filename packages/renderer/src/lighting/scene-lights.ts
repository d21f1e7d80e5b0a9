import {
  AmbientLight,
  Color,
  DirectionalLight,
  HemisphereLight,
  type Matrix4,
  type Object3D,
  PointLight,
  SpotLight,
  Vector3,
} from 'three';
import type { Rgb } from '../surface/surface.js';
import type { LightRig, RigLight } from './light-rig.js';

/** What three.js means by a distance of 0. */
const ENDLESS = 1e4;

const toRgb = ({ r, g, b }: Color): Rgb => [r, g, b];

/** The ambient, hemisphere, directional, point and spot lights of a scene, if it has any. */
export function sceneRig(scene: Object3D, worldToGame: Matrix4): LightRig | undefined {
  const lights: RigLight[] = [];
  const sky = new Color(0);
  const ground = new Color(0);
  let hasAmbient = false;
  const placeOf = ({ matrixWorld }: Object3D): Vector3 =>
    new Vector3().setFromMatrixPosition(matrixWorld).applyMatrix4(worldToGame);

  scene.traverseVisible((light) => {
    if (light instanceof AmbientLight || light instanceof HemisphereLight) {
      const below = light instanceof HemisphereLight ? light.groundColor : light.color;
      sky.add(light.color.clone().multiplyScalar(light.intensity / Math.PI));
      ground.add(below.clone().multiplyScalar(light.intensity / Math.PI));
      hasAmbient = true;
    }
    if (!(
      light instanceof DirectionalLight ||
      light instanceof PointLight ||
      light instanceof SpotLight
    ))
      return;
    const color = toRgb(light.color.clone().multiplyScalar(light.intensity));
    const penumbra = light.castShadow ? 0.01 : undefined;
    if (light instanceof DirectionalLight) {
      lights.push({
        place: placeOf(light).sub(placeOf(light.target)).normalize().toArray(),
        color,
        penumbra,
      });
      return;
    }
    const cone =
      light instanceof SpotLight
        ? {
            axis: placeOf(light.target).sub(placeOf(light)).normalize().toArray(),
            inner: light.angle * (1 - light.penumbra),
            outer: light.angle,
            softness: 1,
          }
        : undefined;
    const range = light.distance || ENDLESS;
    lights.push({
      place: placeOf(light).toArray(),
      color,
      range,
      falloff: 'inverse-square',
      cone,
      penumbra,
    });
  });
  if (!hasAmbient && lights.length === 0) return undefined;
  return { lights, sky: toRgb(sky), ground: toRgb(ground), softboxes: 0, exposure: 1 };
}
