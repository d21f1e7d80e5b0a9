import type { Gender } from '@v/body-plan';
import { type Box3, type Camera, type Scene, Vector3 } from 'three';
import { toUniforms, type Uniforms } from '../gpu/programs.js';
import { GRADES } from '../shaders/viewer-look.js';
import { CreatorLights } from './creator-lights.js';
import { StudioLights } from './studio-lights.js';

/** `studio` turns with the camera. `creator` is the black box of the character creator. */
export type Lighting = 'studio' | 'creator';

/** `lampSize` widens the highlights of three.js's lamps, which are points. */
const LOOKS = {
  studio: { grade: GRADES.studio, lampSize: 0.06, softboxes: 1.6 },
  creator: { grade: GRADES.creator, lampSize: 0.01, softboxes: 0 },
};

/** Lights the viewer's scene with ordinary three.js lights. */
export class ViewerLights {
  lighting: Lighting;
  readonly uniforms: Uniforms = toUniforms(LOOKS.studio);
  readonly #scene: Scene;
  readonly #studio = new StudioLights();
  #creator: CreatorLights | undefined;

  constructor(scene: Scene, lighting: Lighting) {
    this.#scene = scene.add(this.#studio);
    this.lighting = lighting;
    this.#choose('female');
  }

  prepare(camera: Camera, bounds: Box3, gender: Gender = 'female'): void {
    this.#choose(gender);
    const right = new Vector3().setFromMatrixColumn(camera.matrixWorld, 0);
    const azimuth = Math.atan2(-right.z, -right.x);
    this.#studio.aim(azimuth, bounds);
  }

  dispose(): void {
    for (const held of [this.#studio, this.#creator]) held?.dispose();
  }

  #choose(gender: Gender): void {
    const inStudio = this.lighting !== 'creator';
    for (const [name, value] of Object.entries(LOOKS[inStudio ? 'studio' : 'creator']))
      this.uniforms[name].value = value;
    this.#studio.visible = inStudio;
    if (inStudio || gender !== this.#creator?.gender) {
      this.#creator?.removeFromParent().dispose();
      this.#creator = inStudio ? undefined : new CreatorLights(gender);
      if (this.#creator) this.#scene.add(this.#creator);
    }
  }
}
