import { Accessor, type GLTF } from '@gltf-transform/core';
import { FormatError } from '../errors.js';
import { sum } from '../sum.js';

/** Sparse shape keys and repeated meshes decode to more than they store, but not without end. */
const FREE_BYTES = 64 * 2 ** 20;
const MAX_GROWTH = 32;
const MAX_NODE_DEPTH = 256;
const MAX_PRIMITIVES = 4096;
/** What a primitive or shape key costs each time that it is placed, however small it is. */
const USE_BYTES = 256;

/** glTF-Transform follows parents without looking for a loop. */
function checkHierarchy(nodes: readonly GLTF.INode[]): void {
  const parents = new Map<string, string>();
  nodes.forEach(({ children = [] }, index) => {
    for (const child of children) parents.set(String(child), String(index));
  });
  for (const start of parents.keys()) {
    let depth = 0;
    for (let node = parents.get(start); node !== undefined; node = parents.get(node)) {
      if (++depth > MAX_NODE_DEPTH) {
        throw new FormatError(
          'limit',
          `its nodes form a loop, or nest over ${MAX_NODE_DEPTH} deep`,
        );
      }
    }
  }
}

/** Refuses, before anything is allocated, a GLB that cannot be decoded in bounded time and memory. */
export function checkGltf(json: GLTF.IGLTF, fileBytes: number): void {
  const { accessors = [], bufferViews = [], extensionsUsed = [], meshes = [], nodes = [] } = json;
  const packed = extensionsUsed.find((name) => /draco|meshopt/.test(name));
  if (packed) {
    throw new FormatError(
      'unsupported',
      `it is compressed with ${packed}; export it without compression`,
    );
  }
  checkHierarchy(nodes);
  const placed = nodes.filter(({ mesh }) => mesh !== undefined);
  if (sum(placed, ({ mesh = 0 }) => meshes[mesh].primitives?.length ?? 0) > MAX_PRIMITIVES) {
    throw new FormatError('limit', `it places over the limit of ${MAX_PRIMITIVES} primitives`);
  }

  const sizes = accessors.map(
    ({ count, type, sparse }) =>
      (Math.abs(count) + Math.abs(sparse?.count ?? 0)) * Accessor.getElementSize(type) * 4,
  );
  const sizeOf = (attributes: Readonly<Record<string, number>> = {}): number =>
    sum(Object.values(attributes), (accessor) => sizes[accessor] ?? 0) + USE_BYTES;
  const meshSizes = meshes.map(({ primitives }) =>
    sum(
      primitives,
      ({ attributes, indices = -1, targets }) =>
        sizeOf({ ...attributes, indices }) + sum(targets, sizeOf),
    ),
  );
  const decoded =
    sum(sizes, Number) +
    sum(json.images, ({ bufferView = -1 }) => Math.abs(bufferViews[bufferView]?.byteLength ?? 0)) +
    sum(placed, (node) => meshSizes[node.mesh ?? 0]);
  if (!(decoded <= FREE_BYTES + fileBytes * MAX_GROWTH)) {
    throw new FormatError(
      'limit',
      `it decodes to over the limit of 64 MiB plus ${MAX_GROWTH} times its size`,
    );
  }
}
