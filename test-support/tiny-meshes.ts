import { writeMesh, writeMorphTarget } from '@v/formats/write';

const triangle = (x, targets) => ({
  positions: Float32Array.of(x, 0, 0, x + 1, 0, 0, x, 0, 1),
  normals: Float32Array.of(0, -1, 0, 0, -1, 0, 0, -1, 0),
  indices: Uint16Array.of(0, 1, 2),
  morphs: targets.map((name) => ({
    name: `${name}_breast`,
    vertices: Uint32Array.of(0),
    positions: Float32Array.of(0, 1, 0),
  })),
  lodMask: 1,
  renderInScene: true,
  twoSided: false,
});

function triangles({ appearances = {}, chunks, x = 0, targets = [], renderInScene = true }) {
  const count = chunks ?? Object.values(appearances)[0]?.length ?? 1;
  return {
    chunks: Array.from({ length: count }, () => ({ ...triangle(x, targets), renderInScene })),
    jointNames: [],
    inverseBindMatrices: new Float32Array(),
    appearances: Object.entries(appearances).map(([name, chunkMaterials]) => ({
      name,
      chunkMaterials,
      tags: [],
    })),
  };
}

/** A `.mesh` with a triangle at `x` for each chunk. */
export const mesh = ({ materials = {}, ...shape }) =>
  writeMesh(triangles(shape), { materials: new Map(Object.entries(materials)) });

export const morphTarget = ({ baseMesh, targets = [], ...shape }) =>
  writeMorphTarget(triangles({ ...shape, targets }), {
    baseMesh,
    targets: targets.map((name) => ({ name, region: 'breast' })),
  });
