// Judges skin weights by how a garment bends in the sample's poses.
import { decompress } from '@v/formats/kraken';
import { planAndLoad } from '@v/resolver';
import { openGame } from '@v/resolver/node';
import { buildFigure, createPoser, measureFigure, skinChunk } from '@v/rig';
import { sampleGameDir } from '@v/sample/node';
import { readSceneMeshes } from './fit-scenes.js';

export const POSES = ['crouch', 'stride', 'arms_up'];

/** The peer: each vertex takes the weights of the body's nearest one. */
export function nearestVertexWeights(mesh, { chunks: body, jointNames, binds }) {
  const chunks = mesh.chunks.map((chunk) => {
    const { positions } = chunk;
    const joints = new Uint16Array((8 * positions.length) / 3);
    const weights = new Float32Array(joints.length);
    for (let at = 0; at < positions.length; at += 3) {
      const [x, y, z] = positions.subarray(at, at + 3);
      let [least, skin, vertex] = [Infinity];
      for (const one of body) {
        for (let p = one.positions, i = 0; i < p.length; i += 3) {
          const squared = (p[i] - x) ** 2 + (p[i + 1] - y) ** 2 + (p[i + 2] - z) ** 2;
          if (squared < least) [least, skin, vertex] = [squared, one.skin, i / 3];
        }
      }
      const range = [skin.influences * vertex, skin.influences * (vertex + 1)];
      joints.set(skin.joints.subarray(...range), (8 * at) / 3);
      weights.set(skin.weights.subarray(...range), (8 * at) / 3);
    }
    return { ...chunk, skin: { influences: 8, joints, weights } };
  });
  const inverseBindMatrices = Float32Array.from(jointNames.flatMap((name) => [...binds.get(name)]));
  return { ...mesh, chunks, jointNames, inverseBindMatrices };
}

/** Each edge's posed length over its length at rest, least first. Edges under 1 mm are noise. */
export function stretches(chunks, matrices) {
  const length = (p, a, b) => Math.hypot(p[a] - p[b], p[a + 1] - p[b + 1], p[a + 2] - p[b + 2]);
  const ratios = [];
  for (const chunk of chunks) {
    const { positions } = skinChunk(chunk, matrices);
    chunk.indices.forEach((vertex, at) => {
      const ends = [3 * vertex, 3 * chunk.indices[at % 3 === 2 ? at - 2 : at + 1]];
      const rest = length(chunk.positions, ...ends);
      if (rest > 0.001) ratios.push(length(positions, ...ends) / rest);
    });
  }
  return Float32Array.from(ratios).sort();
}

/**
 * `files` are `[name, bytes]`, the garment last. Gives a function from that garment's mesh to its
 * figures in each pose: the skin showing through in cm², and the 99th percentile and most of stretch.
 */
export async function poseJudge(files) {
  const game = await openGame({ game: await sampleGameDir(), decompress });
  const { plan, assets } = await planAndLoad({ game, files }, { posable: true, decompress });
  const { id } = plan.parts.at(-1);
  return (mesh, poses = POSES) => {
    const own = assets.parts.get(id);
    const parts = new Map([...assets.parts, [id, { ...own, mesh }]]);
    const figure = buildFigure(plan, { ...assets, parts }, { fit: 'off' });
    const poser = createPoser(figure);
    return poses.map((clip) => {
      poser.pose(clip, 0.5);
      const { pairs } = measureFigure(figure, { poser });
      const poke = 1e4 * pairs.reduce((sum, pair) => sum + pair.visibleArea - pair.capArea, 0);
      const part = figure.parts.find((one) => one.id === id);
      const ratios = stretches(part.chunks, poser.skinMatrices(part));
      return { poke, stretch: ratios[Math.floor(0.99 * ratios.length)], most: ratios.at(-1) };
    });
  };
}

/** Smoothly from 0 at `from` to 1 at `to`. */
function ramp(value, from, to) {
  const t = Math.min(1, Math.max(0, (value - from) / (to - from)));
  return t * t * (3 - 2 * t);
}

/** Column-major, about an axis along X at a height. */
function swing(degrees, height) {
  const [c, s] = [Math.cos, Math.sin].map((wave) => wave((degrees * Math.PI) / 180));
  return [1, 0, 0, 0, 0, c, s, 0, 0, -s, c, 0, 0, s * height, (1 - c) * height, 1];
}

/**
 * The fit corpus's skirt and coat, and its body, which has no skeleton, on a pelvis and two legs.
 * `stride` swings each leg by 25°.
 */
export async function longClothes() {
  const scene = await readSceneMeshes('coat-over-shirt');
  const chunkOf = (wanted) => scene.find(({ name }) => name === wanted).mesh.chunks[0];
  const { positions, indices } = chunkOf('t0_body');
  const joints = new Uint16Array((4 * positions.length) / 3).map((_, at) => (at % 4) % 3);
  const weights = new Float32Array(joints.length);
  for (let vertex = 0; vertex < positions.length / 3; vertex++) {
    const [x, , z] = positions.subarray(3 * vertex);
    const [leg, left] = [Math.abs(x) < 0.25 ? ramp(z, 0.92, 0.68) : 0, ramp(x, -0.02, 0.02)];
    weights.set([1 - leg, leg * left, leg * (1 - left)], 4 * vertex);
  }
  return {
    body: { positions, indices, skin: { influences: 4, joints, weights } },
    garments: { skirt: chunkOf('l1_skirt'), coat: chunkOf('t2_coat') },
    stride: Float32Array.from([0, 25, -25].flatMap((degrees) => swing(degrees, 0.84))),
  };
}
