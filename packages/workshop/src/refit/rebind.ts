import type { Mesh } from '@v/formats';
import { jointPosition } from '@v/formats/internal';

/** Metres. A garment is bound within 1 mm of its own body, and some 70 mm from the other gender's. */
const SAME_BIND = 0.005;

/**
 * The mesh on another skeleton, and the joints that it lacks, which stay where they were. Nothing
 * if the mesh is bound to that skeleton already.
 */
export function rebind(
  mesh: Mesh,
  binds: ReadonlyMap<string, Float32Array>,
): { mesh: Mesh; kept: string[] } | undefined {
  const inverseBindMatrices = mesh.inverseBindMatrices.slice();
  const distances = mesh.jointNames.flatMap((name, joint) => {
    const bind = binds.get(name);
    if (!bind) return [];
    inverseBindMatrices.set(bind, 16 * joint);
    const [from, to] = [jointPosition(mesh.inverseBindMatrices, joint), jointPosition(bind, 0)];
    return Math.hypot(...from.map((value, axis) => value - to[axis]));
  });
  if (distances.filter((distance) => distance > SAME_BIND).length <= distances.length / 2)
    return undefined;
  return {
    mesh: { ...mesh, inverseBindMatrices },
    kept: mesh.jointNames.filter((name) => !binds.has(name)),
  };
}
