import { resourcePaths } from '@v/formats/internal';
import { describe, expect, it, vi } from 'vitest';
import { mannequin, sampleAnimation, sampleLooks, WARDROBE } from '../src/index.js';
import { fuller } from '../src/mannequin/fuller.js';
import { reshapedMannequin } from '../src/mannequin/mannequin.js';

const GENDERS = ['female', 'male'] as const;

function allParts(gender) {
  const { arms, nails, cyberware, ...single } = mannequin(gender);
  const worn = WARDROBE.map((garment) => garment.parts[gender]);
  return [...Object.values(single), ...arms, ...nails, ...Object.values(cyberware), ...worn].filter(
    Boolean,
  );
}

const at = (values, index, size = 3) => [...values.subarray(index * size, (index + 1) * size)];
const lowest = (chunk, keep) =>
  Math.min(
    ...vertices(chunk)
      .map((vertex) => at(chunk.positions, vertex))
      .filter(keep)
      .map((point) => point[2]),
  );
const vertices = (chunk) => [...Array(chunk.positions.length / 3).keys()];

/** Joins chunks where positions are equal; returns the open edges' ends and the mismatched vertices. */
function weld(pieces) {
  const points = new Map();
  const open = new Map();
  const mismatched = [];
  for (const [mesh, chunk] of pieces) {
    const ids = vertices(chunk).map((vertex) => {
      const position = at(chunk.positions, vertex);
      const joints = at(chunk.skin.joints, vertex, 4);
      const weights = at(chunk.skin.weights, vertex, 4).map(
        (weight, slot) => weight && `${mesh.jointNames[joints[slot]]} ${weight}`,
      );
      const look = `${at(chunk.normals, vertex)} ${weights}`;
      const key = position.join();
      if (!points.has(key)) points.set(key, { id: points.size, position, look });
      if (points.get(key).look !== look) mismatched.push(position);
      return points.get(key);
    });
    chunk.indices.forEach((index, corner) => {
      const [from, to] = [
        ids[index],
        ids[chunk.indices[corner % 3 === 2 ? corner - 2 : corner + 1]],
      ];
      if (!open.delete(to.id * 1e6 + from.id)) open.set(from.id * 1e6 + to.id, from.position);
    });
  }
  return { open: [...open.values()], mismatched };
}

const chunksOf = (part, count = Infinity) =>
  part
    .mesh()
    .chunks.slice(0, count)
    .map((chunk) => [part.mesh(), chunk]);

describe.each(GENDERS)('the %s mannequin', (gender) => {
  const { body, flatFeet, arms, head, firstPersonTorso } = mannequin(gender);

  it('has no gap, shading seam or weight seam between its skin parts', () => {
    const legs = flatFeet ? [...chunksOf(body, 5), ...chunksOf(flatFeet)] : chunksOf(body);
    const { open, mismatched } = weld([
      ...legs,
      ...arms.flatMap((arm) => chunksOf(arm)),
      ...chunksOf(head),
    ]);
    // Only the eyelids and the ears, which sink into the skull, have open edges.
    expect(open.filter(([, , z]) => z < 1.64 || z > 1.71)).toEqual([]);
    expect(mismatched).toEqual([]);
  });

  it('closes the neck in first person', () => {
    const { open } = weld([firstPersonTorso, ...arms].flatMap((part) => chunksOf(part)));
    expect(open.filter(([x]) => Math.abs(x) > 0.001)).toEqual([]);
  });

  it('stacks its eight chunks in the order of the game', () => {
    const [chest, collarbone, ...below] = body
      .mesh()
      .chunks.map((chunk) => lowest(chunk, () => true));
    const heights = [collarbone, chest, ...below];
    expect(heights).toHaveLength(8);
    expect(heights).toEqual(heights.toSorted((a, b) => b - a));
  });

  it('has only well-formed meshes, skinned to joints of its rig', () => {
    const rig = sampleAnimation(gender).deformationsRig.jointNames;
    for (const part of allParts(gender)) {
      const mesh = part.mesh();
      expect(mesh.jointNames.filter((joint) => !rig.includes(joint))).toEqual([]);
      for (const { chunkMaterials } of mesh.appearances) {
        expect(chunkMaterials).toHaveLength(mesh.chunks.length);
        expect(chunkMaterials.filter((name) => !sampleLooks().materials.has(name))).toEqual([]);
      }
      for (const { positions, normals, tangents, uvs, indices, skin, morphs } of mesh.chunks) {
        const isUnit = (values, first) =>
          Math.abs(Math.hypot(values[first], values[first + 1], values[first + 2]) - 1) < 1e-3;
        const sumsToOne = (first) =>
          Math.abs(
            skin.weights[first] +
              skin.weights[first + 1] +
              skin.weights[first + 2] +
              skin.weights[first + 3] -
              1,
          ) < 1e-5;
        const faulty = vertices({ positions }).filter(
          (vertex) =>
            !isUnit(normals, vertex * 3) ||
            !isUnit(tangents, vertex * 4) ||
            (skin && !sumsToOne(vertex * 4)),
        );
        expect(faulty, part.component).toEqual([]);
        expect(indices.length, part.component).toBeGreaterThan(0);
        expect([positions, uvs].every((values) => values.every(Number.isFinite))).toBe(true);
        expect(skin === undefined).toBe(part.rigidTo !== undefined);
        expect(morphs).toHaveLength(part.targets.length);
      }
    }
  });
});

it('lifts the heel of the feminine foot for footwear', () => {
  const { body, flatFeet } = mannequin('female');
  const heel = (part) => lowest(part.mesh().chunks.at(-1), ([, y]) => y < -0.09);
  expect(Math.abs(heel(flatFeet))).toBeLessThan(0.006);
  expect(heel(body)).toBeGreaterThan(0.045);
});

it('builds the same geometry whatever was built before it', async () => {
  vi.resetModules();
  const fresh = await import('../src/catalogue.js');
  const bytes = (garment) =>
    Buffer.concat(
      garment.parts.male
        .mesh()
        .chunks.flatMap((chunk) =>
          [chunk.positions, chunk.uvs, chunk.skin.weights].map(
            (values) => new Uint8Array(values.buffer),
          ),
        ),
    );
  expect(bytes(fresh.WARDROBE[1]).equals(bytes(WARDROBE[1]))).toBe(true);
});

it('uses every material template, and has every resource that they name', () => {
  const { materials, resources } = sampleLooks();
  const templates = new Set([...materials.values()].map((material) => material.template));
  expect([...templates].sort()).toEqual([
    'eye',
    'glass_onesided',
    'hair',
    'mesh_decal',
    'metal_base',
    'multilayered',
    'skin',
  ]);
  const named = new Set([
    ...[...materials.values()]
      .flatMap(({ values }) => Object.values(values))
      .filter(({ type }) => type === 'resource')
      .map(({ value }) => value),
    ...[...resources.values()].flatMap((make) => resourcePaths(make())),
  ]);
  expect(named).toEqual(new Set(resources.keys()));
});

describe.each(GENDERS)('the %s shape changes', (gender) => {
  it('leave the neck alone when they shape the face', () => {
    const [face, neck] = mannequin(gender).head.mesh().chunks;
    expect(face.morphs.map(({ vertices }) => vertices.length > 50)).toEqual(Array(10).fill(true));
    expect(neck.morphs.flatMap(({ vertices }) => [...vertices])).toEqual([]);
  });

  it('make the body mod fuller, and still meet the head and the arms', () => {
    const { body, arms } = reshapedMannequin(gender, fuller(gender));
    const pieces = [body, ...arms, mannequin(gender).head].flatMap((part) => chunksOf(part));
    expect(weld(pieces).open.filter(([, , z]) => z < 1.64 || z > 1.71)).toEqual([]);
    const hips = (part) =>
      Math.max(...part.mesh().chunks[3].positions.filter((_, index) => index % 3 === 0));
    expect(hips(body) - hips(mannequin(gender).body)).toBeGreaterThan(0.01);
  });
});
