import type { Gender } from '@v/body-plan';
import { type Box3, type Camera, type Scene, Vector3 } from 'three';
import { toUniforms } from '../gpu/programs.js';
import { GRADES } from '../shaders/grade.js';
import { CreatorLights } from './creator-lights.js';
import { createStudioEnvironment } from './studio-environment.js';
import { StudioLights } from './studio-lights.js';

/** `studio` turns with the camera. `creator` is the black box of the character creator. */
export type Lighting = 'studio' | 'creator';

/** Lights the viewer's scene with ordinary three.js lights. */
export class ViewerLights {
  lighting: Lighting;
  readonly uniforms = toUniforms<{ grade: number }>({ grade: GRADES.none });
  readonly #scene: Scene;
  readonly #studio = new StudioLights();
  readonly #environment = createStudioEnvironment();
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
    this.#scene.environmentRotation.y = -azimuth;
  }

  dispose(): void {
    for (const held of [this.#studio, this.#environment, this.#creator]) held?.dispose();
  }

  #choose(gender: Gender): void {
    const inStudio = this.lighting !== 'creator';
    this.uniforms.grade.value = inStudio ? GRADES.studio : GRADES.creator;
    this.#studio.visible = inStudio;
    this.#scene.environment = inStudio ? this.#environment : null;
    if (inStudio || gender !== this.#creator?.gender) {
      this.#creator?.removeFromParent().dispose();
      this.#creator = inStudio ? undefined : new CreatorLights(gender);
      if (this.#creator) this.#scene.add(this.#creator);
    }
  }
}
