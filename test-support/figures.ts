import { planLoose } from '@v/body-plan';
import { packPose } from '@v/formats/internal';
import { buildFigure } from '@v/rig';

const AXES = { x: 0, y: 1, z: 2 };

/** A quaternion of so many degrees about an axis. */
export function turn(axis, degrees) {
  const rotation = [0, 0, 0, Math.cos((degrees * Math.PI) / 360)];
  rotation[AXES[axis]] = Math.sin((degrees * Math.PI) / 360);
  return rotation;
}

export const transform = ({ at = [0, 0, 0], rotation = [0, 0, 0, 1], scale = [1, 1, 1] } = {}) => ({
  translation: at,
  rotation,
  scale,
});

/** From `{ name: { parent, at, rotation, scale } }`, parents first. */
export function rigOf(joints, tracks = {}) {
  const jointNames = Object.keys(joints);
  return {
    jointNames,
    parents: Int16Array.from(Object.values(joints), ({ parent }) => jointNames.indexOf(parent)),
    referencePose: packPose(Object.values(joints).map(transform)),
    trackNames: Object.keys(tracks),
    referenceTracks: Float32Array.from(Object.values(tracks)),
  };
}

/** From `[joint or track, channel, [[time, ...value]]]` rows. */
export function clipOf(rig, rows, more = {}) {
  const times = [];
  const values = [];
  const curves = rows.map(([name, channel, keys]) => {
    const index = (channel === 'track' ? rig.trackNames : rig.jointNames).indexOf(name);
    const curve = {
      channel,
      index,
      firstTime: times.length,
      firstValue: values.length,
      keyCount: keys.length,
    };
    for (const [time, ...value] of keys) {
      times.push(time);
      values.push(...value);
    }
    return curve;
  });
  return {
    name: 'clip',
    duration: 1,
    additive: false,
    buffer: 'compressed',
    jointCount: rig.jointNames.length,
    trackCount: rig.trackNames.length,
    curves,
    times: Float32Array.from(times),
    values: Float32Array.from(values),
    ...more,
  };
}

export const animationOf = (rig, clips = [], helpers = []) => ({
  key: 'test',
  rig,
  helpers,
  clipSets: [{ rig, clips }],
});

export const materialOf = (template = 'metal_base', more = {}) => ({
  name: template,
  template,
  masked: false,
  values: {},
  ...more,
});

/** A square sheet of `cells` a side that faces +Y, centred on `at`. */
export function sheet({ at = [0, 0, 1], size = 0.4, cells = 8, squeeze, joint, ...more } = {}) {
  const positions = [];
  const indices = [];
  for (let row = 0; row <= cells; row++) {
    for (let column = 0; column <= cells; column++) {
      positions.push(
        at[0] + size * (column / cells - 0.5),
        at[1],
        at[2] + size * (row / cells - 0.5),
      );
      const corner = row * (cells + 1) + column;
      if (row === cells || column === cells) continue;
      indices.push(
        corner,
        corner + cells + 1,
        corner + 1,
        corner + 1,
        corner + cells + 1,
        corner + cells + 2,
      );
    }
  }
  const count = positions.length / 3;
  const each = (vector) =>
    Float32Array.from({ length: count * vector.length }, (_, i) => vector[i % vector.length]);
  return {
    positions: Float32Array.from(positions),
    normals: each([0, 1, 0]),
    uvs: Float32Array.from(
      { length: 2 * count },
      (_, i) => (i % 2 ? Math.floor(i / 2 / (cells + 1)) : (i / 2) % (cells + 1)) / cells,
    ),
    indices: Uint16Array.from(indices),
    morphs: [],
    lodMask: 1,
    renderInScene: true,
    twoSided: false,
    ...(squeeze && { garment: { offsets: each([0, -squeeze, 0]) } }),
    ...(joint !== undefined && {
      skin: {
        influences: 4,
        joints: Uint16Array.from(each([joint, 0, 0, 0])),
        weights: each([1, 0, 0, 0]),
      },
    }),
    ...more,
  };
}

/** The chunk with a shape key that moves all of it. */
export function withMorph(chunk, name, move, more = {}) {
  const vertices = Uint32Array.from({ length: chunk.positions.length / 3 }, (_, i) => i);
  const positions = chunk.positions.map((_, i) => move[i % 3]);
  return { ...chunk, morphs: [...chunk.morphs, { name, vertices, positions, ...more }] };
}

/** `joints` gives each joint's bind position by name. */
export const meshOf = (chunks, joints = {}) => ({
  chunks,
  jointNames: Object.keys(joints),
  inverseBindMatrices: Float32Array.from(
    Object.values(joints).flatMap(([x, y, z]) => [
      1,
      0,
      0,
      0,
      0,
      1,
      0,
      0,
      0,
      0,
      1,
      0,
      -x,
      -y,
      -z,
      1,
    ]),
  ),
  appearances: [],
});

/**
 * A plan and its assets from `{ component: { mesh, materials, attachment, tags, ...plan fields } }`.
 * A part's id is its component's name. One with `censor: 'twin'` stands by.
 */
export function sceneOf(parts, { animation, resources = new Map(), ...planned } = {}) {
  const entries = Object.entries(parts);
  const loose = planLoose(
    entries.map(([name, { tags }]) => ({ name, geometry: `${name}.mesh`, visualTags: tags })),
  );
  const all = entries.map(
    ([id, { mesh: _mesh, materials: _materials, attachment: _attachment, ...fields }], at) => ({
      ...loose.parts[at],
      id,
      ...fields,
    }),
  );
  const loaded = entries
    .filter(([, { mesh }]) => mesh)
    .map(
      ([
        id,
        { mesh, materials = mesh.chunks.map(() => materialOf()), attachment, meshKey = id },
      ]) => [
        id,
        { key: `${id} ${JSON.stringify(materials)}`, meshKey, mesh, materials, attachment },
      ],
    );
  return [
    {
      ...loose,
      parts: all.filter(({ censor }) => censor !== 'twin'),
      standby: all.filter(({ censor }) => censor === 'twin'),
      ...planned,
    },
    { parts: new Map(loaded), lost: new Map(), resources, animation },
  ];
}

export const skeletonFigure = (animation) => buildFigure(...sceneOf({}, { animation }));

/** Numbers to four places, with no negative zero, for comparing with worked examples. */
export const rounded = (values) => Array.from(values, (value) => Math.round(value * 1e4) / 1e4 + 0);

/** A posed joint's position and where its axes point. */
export function jointOf(figure, poser, name) {
  const first = 16 * figure.skeleton.names.indexOf(name);
  const column = (at) => rounded(poser.matrices.subarray(first + 4 * at, first + 4 * at + 3));
  return { x: column(0), y: column(1), z: column(2), at: column(3) };
}
