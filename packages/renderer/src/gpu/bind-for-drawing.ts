import type { Mesh } from 'three';
import type { RenderPass } from './surface-material.js';

/** With a count below zero, three.js stops once the program, uniforms and textures are bound. */
const NO_TRIANGLES = { start: 0, count: -1, materialIndex: 0 };

/**
 * Does all that drawing a mesh in this pass would, short of drawing it. Only the pass itself knows
 * which variant of a program its lights, fog and target call for. Returns that program.
 */
export function bindForDrawing({ renderer, scene, camera }: RenderPass, mesh: Mesh): WebGLProgram {
  const [material] = [mesh.material].flat();
  renderer.renderBufferDirect(camera, scene, mesh.geometry, material, mesh, NO_TRIANGLES);
  const bound = renderer.properties.get(material) as { currentProgram: { program: WebGLProgram } };
  return bound.currentProgram.program;
}
