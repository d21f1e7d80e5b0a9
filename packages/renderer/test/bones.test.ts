import { readAnimSet, readRig } from '@v/formats';
import { decompress } from '@v/formats/kraken';
import { createPoser } from '@v/rig';
import { corpusBytes, hasCorpus } from '@v/test-support/corpus';
import { archivedAnimationFile } from '@v/test-support/corpus-rigs';
import { animationOf, skeletonFigure } from '@v/test-support/figures';
import { AnimationMixer, Matrix4 } from 'three';
import { expect, test } from 'vitest';
import { Armature } from '../src/skeleton/armature.js';
import { Posing } from '../src/skeleton/posing.js';
import { GAME_TO_THREE, THREE_TO_GAME } from '../src/space.js';

/** The most that any entry of a bone's world matrix differs from its joint's. */
function strayFrom({ root, bones }, matrices) {
  root.updateMatrixWorld(true);
  const strays = bones.flatMap(({ matrixWorld }, joint) => {
    const { elements } = THREE_TO_GAME.clone().multiply(matrixWorld).multiply(GAME_TO_THREE);
    return elements.map((value, at) => Math.abs(value - matrices[16 * joint + at]));
  });
  return Math.max(...strays);
}

test.skipIf(!hasCorpus)('a mixer plays a real clip on a real rig as the poser does', async () => {
  const realRig = async (name) => readRig(await archivedAnimationFile(name));
  const { clips } = readAnimSet(corpusBytes(/synced.*\.anims$/), { decompress });
  const clipSets = [{ rig: await realRig('playerSkeleton'), clips }];
  const helpers = [{ name: 'deformations', rig: await realRig('fppDeformationsRig') }];
  const figure = skeletonFigure({
    ...animationOf(await realRig('womanRig'), [], helpers),
    clipSets,
  });
  const [posing, poser] = [new Posing(), createPoser(figure)];
  posing.setFigure(figure);
  const [clip] = posing.clips;
  const mixer = new AnimationMixer(posing.armature.root);
  mixer.clipAction(clip).play();
  for (const seconds of [0.51, 2.49, 5]) {
    mixer.setTime(seconds);
    posing.solveHelpers();
    poser.pose(clip.name, seconds);
    expect(strayFrom(posing.armature, poser.matrices)).toBeLessThan(0.005);
  }
  expect(strayFrom(posing.armature, figure.skeleton.rest)).toBeGreaterThan(0.5);
});

test('a helper bone under an unevenly scaled one is not sheared', () => {
  const joints = [
    new Matrix4(),
    new Matrix4().makeScale(2, 1, 0.5),
    new Matrix4().makeRotationZ(0.7).setPosition(1, 2, 3),
  ];
  const rest = Float32Array.from(joints.flatMap(({ elements }) => elements));
  const armature = new Armature();
  armature.setSkeleton({
    key: 'scaled',
    names: ['Root', 'a', 'b'],
    parents: Int16Array.of(-1, 0, 1),
    rest,
    mainJointCount: 1,
  });
  expect(strayFrom(armature, rest)).toBeLessThan(1e-6);
});
