import { BufferAttribute, BufferGeometry, DoubleSide, Ray, Vector3 } from 'three';
import { MeshBVH } from 'three-mesh-bvh';

const VIEWS = Array.from({ length: 64 }, (_, i) =>
  new Vector3().setFromSphericalCoords(1, Math.acos(1 - (i + 0.5) / 32), i * 2.399963),
);

function treeOf({ positions, indices }) {
  const geometry = new BufferGeometry().setAttribute('position', new BufferAttribute(positions, 3));
  return new MeshBVH(geometry.setIndex([...indices]));
}

function* droppedTriangles(before, after) {
  for (let at = 0, kept = 0; at < before.length; at += 3) {
    const corners = [...before.subarray(at, at + 3)];
    if (corners.every((vertex, k) => after[kept + k] === vertex)) kept += 3;
    else yield corners;
  }
}

/**
 * Counts the dropped triangles, and those of them whose place can be seen from any of 64 directions.
 * Skin is looked for where its offsets would have shrunk it to. It shares no code with the fit.
 */
export function holesOf(layers, result) {
  const trees = result.layers
    .flatMap(({ chunks }) => chunks)
    .filter(({ indices }) => indices.length > 0)
    .sort((a, b) => b.indices.length - a.indices.length)
    .map(treeOf);
  const ray = new Ray();
  const count = { dropped: 0, seen: 0 };
  layers.forEach(({ body, chunks }, layer) =>
    chunks.forEach((chunk, index) => {
      const { positions, indices } = result.layers[layer].chunks[index];
      for (const corners of droppedTriangles(chunk.indices, indices)) {
        ray.origin.set(0, 0, 0);
        for (const vertex of corners) {
          for (const values of body ? [positions, chunk.garment.offsets] : [positions])
            ray.origin.addScaledVector(new Vector3().fromArray(values, 3 * vertex), 1 / 3);
        }
        const isOpen = (view) =>
          !trees.some((tree) => tree.raycastFirst(ray.set(ray.origin, view), DoubleSide, 2e-4));
        count.dropped++;
        if (VIEWS.some(isOpen)) count.seen++;
      }
    }),
  );
  return count;
}
