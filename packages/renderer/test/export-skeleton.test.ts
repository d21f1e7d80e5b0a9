import { readMesh, readRig } from '@v/formats';
import { readGlb } from '@v/formats/glb';
import { decompress } from '@v/formats/kraken';
import { exportGlb } from '@v/renderer/bake';
import { buildFigure, createPoser, RigError, skinChunk } from '@v/rig';
import { AnimationMixer, Vector3 } from 'three';
import { GLTFLoader } from 'three/addons/loaders/GLTFLoader.js';
import { describe, expect, it } from 'vitest';
import { archivedAnimationFile } from '@v/test-support/corpus-rigs';
import { corpusBytes, hasCorpus } from '@v/test-support/corpus';
import { animationOf, clipOf, meshOf, rigOf, sceneOf, sheet, turn } from '@v/test-support/figures';
import { validated } from './validated.js';

/** The furthest that three.js puts a vertex of the export from where CPU skinning puts it. */
async function worstGap(figure, bytes, clip, seconds, play) {
  const { scene, animations } = await new GLTFLoader().parseAsync(bytes.slice().buffer, '');
  if (play) {
    const mixer = new AnimationMixer(scene);
    mixer.clipAction(animations[0]).play();
    mixer.setTime(seconds);
  }
  scene.updateMatrixWorld(true);
  const poser = createPoser(figure);
  poser.pose(clip, seconds);
  const meshes = scene.children.filter((child) => child.isSkinnedMesh);
  let worst = 0;
  for (const part of figure.parts) {
    for (const chunk of part.chunks) {
      const mesh = meshes.shift();
      const { positions } = skinChunk(chunk, poser.skinMatrices(part));
      for (let at = 0; at < positions.length; at += 3) {
        const expected = new Vector3(positions[at], positions[at + 2], -positions[at + 1]);
        worst = Math.max(worst, mesh.getVertexPosition(at / 3, new Vector3()).distanceTo(expected));
      }
    }
  }
  return worst;
}

describe('the skeleton', () => {
  const joints = { Root: {}, Hips: { parent: 'Root', at: [0, 0, 1], rotation: turn('y', 30) } };
  const rig = rigOf(joints);
  const wave = clipOf(
    rig,
    [
      [
        'Hips',
        'rotation',
        [
          [0, ...turn('x', 0)],
          [1, ...turn('x', 170)],
        ],
      ],
      [
        'Hips',
        'scale',
        [
          [0, 1, 1, 1],
          [1, 1, 2, 3],
        ],
      ],
    ],
    { name: 'wave' },
  );
  const point = {
    kind: 'point',
    transform: 'muscle',
    sources: ['Root', 'Hips'],
    weights: [0.5, 0.5],
    weight: 1,
  };
  const helpers = [
    {
      name: 'deformations',
      rig: rigOf({ ...joints, muscle: { parent: 'Hips' } }),
      graph: { nodes: [point], startsAtReference: true },
    },
  ];
  const mesh = meshOf([sheet({ joint: 0 }), sheet({ joint: 1 }), sheet()], {
    Hips: [0, 0, 1],
    muscle: [0, 0, 1],
  });
  const figure = buildFigure(
    ...sceneOf(
      { t1_shirt: { mesh } },
      { animation: { ...animationOf(rig, [wave], helpers), idle: 'wave' } },
    ),
  );

  it('plays the idle in three.js as the poser does, solved joints included', async () => {
    const { bytes, root } = await validated(figure);
    expect(root.listAnimations().map((animation) => animation.getName())).toEqual(['wave']);
    expect(await worstGap(figure, bytes, 'wave', 0.7, true)).toBeLessThan(1e-4);
  });

  it('stands in a chosen pose', async () => {
    expect(
      await worstGap(
        figure,
        (await validated(figure, { clip: 'wave', seconds: 0.4 })).bytes,
        'wave',
        0.4,
      ),
    ).toBeLessThan(1e-5);
    expect((await validated(figure, { clip: null })).root.listAnimations()).toEqual([]);
    await expect(exportGlb(figure, { clip: 'dance' })).rejects.toThrow(RigError);
  });
});

describe.skipIf(!hasCorpus)('real meshes', () => {
  const real = (name) => readMesh(corpusBytes(new RegExp(`/${name}\\.mesh$`)), { decompress });

  it('keep WolvenKit’s axes, vertex order and UVs', async () => {
    const name = 'b4_luxcrystals_pwa_base_body';
    const figure = buildFigure(...sceneOf({ [name]: { mesh: real(name) } }));
    const [ours, theirs] = await Promise.all(
      [(await validated(figure)).bytes, corpusBytes(new RegExp(`/${name}\\.glb$`, 'i'))].map(
        (bytes) => readGlb(bytes),
      ),
    );
    expect(ours.chunks).toHaveLength(theirs.chunks.length);
    ours.chunks.forEach((chunk, index) => {
      const gap = (array) =>
        chunk[array].reduce(
          (worst, value, at) => Math.max(worst, Math.abs(value - theirs.chunks[index][array][at])),
          0,
        );
      expect([gap('positions') < 1e-5, gap('uvs') < 1e-3]).toEqual([true, true]);
    });
  });

  it('bend on the real rig with no spike, even in a player that reads four influences', async () => {
    const rig = readRig(await archivedAnimationFile('manRig'));
    const bend = (joint, degrees) => [joint, 'rotation', [[0, ...turn('z', degrees)]]];
    const clip = clipOf(rig, [bend('LeftForeArm', 70), bend('Spine2', 20)], { additive: true });
    const names = ['t0_000_pma_base__full', 'a0_000_pma_base_hq__l', 't2_091_pma_jacket__racing'];
    const parts = Object.fromEntries(names.map((name) => [name, { mesh: real(name) }]));
    const figure = buildFigure(...sceneOf(parts, { animation: animationOf(rig, [clip]) }), {
      removeHidden: false,
    });
    expect(figure.notes.map(({ code }) => code)).not.toContain('stranded-joints');
    expect(
      await worstGap(figure, (await validated(figure, { clip: 'clip' })).bytes, 'clip', 0),
    ).toBeLessThan(0.05);
  });
});
