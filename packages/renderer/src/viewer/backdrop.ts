import { type Camera, GLSL3, Matrix4, Mesh, RawShaderMaterial } from 'three';
import { createScreenTriangle } from '../gpu/offscreen.js';
import { toUniforms } from '../gpu/programs.js';
import { BACKDROP_FRAGMENT } from '../shaders/backdrop.js';
import { SCREEN_VERTEX } from '../shaders/raw.js';
import { ContactShadow } from './contact-shadow.js';

/** `transparent` leaves the page showing, with only the shadow on it. `none` has no shadow either. */
export type Theme = 'light' | 'dark' | 'transparent' | 'none';

const LOOKS = {
  light: { centre: 0xf6f5f3, edge: 0xd6d8dd, shadow: 0x2a2b33, opacity: 1, strength: 0.85 },
  dark: { centre: 0x363a44, edge: 0x14151a, shadow: 0x030305, opacity: 1, strength: 1 },
  transparent: { centre: 0, edge: 0, shadow: 0, opacity: 0, strength: 0.7 },
  none: { centre: 0, edge: 0, shadow: 0, opacity: 0, strength: 0 },
  /** The creator's lights stand in a black box. */
  creator: { centre: 0x17161b, edge: 0x060608, shadow: 0, opacity: 1, strength: 1 },
};

const toChannels = (hex: number): number[] =>
  [16, 8, 0].map((shift) => ((hex >> shift) & 255) / 255);

/** What is behind and under the figure. */
export class Backdrop {
  readonly contact = new ContactShadow();
  readonly #uniforms = toUniforms({
    centreColor: [0],
    edgeColor: [0],
    shadowColor: [0],
    opacity: 1,
    shadowStrength: 1,
    screenToWorld: new Matrix4(),
    contactMap: this.contact.texture,
    contactPlace: this.contact.place,
  });
  readonly mesh = new Mesh(
    createScreenTriangle(),
    new RawShaderMaterial({
      name: 'backdrop',
      glslVersion: GLSL3,
      vertexShader: SCREEN_VERTEX,
      fragmentShader: BACKDROP_FRAGMENT,
      uniforms: this.#uniforms,
      depthWrite: false,
    }),
  );

  constructor() {
    // It comes after the opaque chunks, at the far plane, so it fills only what they leave.
    Object.assign(this.mesh, { frustumCulled: false, renderOrder: 1 });
  }

  prepare(look: keyof typeof LOOKS, camera: Camera): void {
    const { centre, edge, shadow, opacity, strength } = LOOKS[look];
    const uniforms = this.#uniforms;
    uniforms.centreColor.value = toChannels(centre);
    uniforms.edgeColor.value = toChannels(edge);
    uniforms.shadowColor.value = toChannels(shadow);
    uniforms.opacity.value = opacity;
    uniforms.shadowStrength.value = strength;
    uniforms.screenToWorld.value.multiplyMatrices(
      camera.matrixWorld,
      camera.projectionMatrixInverse,
    );
  }

  dispose(): void {
    this.mesh.geometry.dispose();
    this.mesh.material.dispose();
    this.contact.texture.dispose();
  }
}
