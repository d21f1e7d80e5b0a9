import { readAnimGraph, readAnimSet, readRig } from '@v/formats';
import { decompress } from '@v/formats/kraken';
import { createPoser } from '@v/rig';
import { describe, expect, it } from 'vitest';
import { archivedAnimationFile } from '@v/test-support/corpus-rigs';
import { corpusBytes, hasCorpus } from '@v/test-support/corpus';
import { knownAncestor } from '../src/skeleton/helper-parents.js';
import { animationOf, clipOf, jointOf, rigOf, skeletonFigure } from '@v/test-support/figures';

const realRig = async (name) => readRig(await archivedAnimationFile(name));
const realGraph = async (name) => readAnimGraph(await archivedAnimationFile(name), { decompress });
const distance = (a, b) => Math.hypot(...a.map((value, axis) => value - b[axis]));

describe.skipIf(!hasCorpus)('real rigs', () => {
  it('rest in the A pose that the Blender add-on’s skeleton has', async () => {
    const figure = skeletonFigure(animationOf(await realRig('manRig')));
    const hand = jointOf(figure, createPoser(figure), 'LeftHand').at;
    expect(distance(hand, [-0.466, 0.187, 1.086])).toBeLessThan(0.003);
  });

  it('hang their helper joints where the fallback table does', async () => {
    const { jointNames, parents } = await realRig('fppDeformationsRig');
    const isHelper = (joint) => /_(JNT|GRP)$/.test(jointNames[joint]);
    const mainAncestor = (joint) =>
      isHelper(joint) ? mainAncestor(parents[joint]) : jointNames[joint];
    const helpers = [...jointNames.keys()].filter((joint) => jointNames[joint].endsWith('_JNT'));
    expect(helpers.length).toBeGreaterThan(100);
    expect(helpers.map((joint) => [jointNames[joint], knownAncestor(jointNames[joint])])).toEqual(
      helpers.map((joint) => [jointNames[joint], mainAncestor(joint)]),
    );
  });

  it('play the gameplay skeleton’s clips on the main rig, feet on the floor', async () => {
    const { clips } = readAnimSet(corpusBytes(/synced.*\.anims$/), { decompress });
    const clipSets = [{ rig: await realRig('playerSkeleton'), clips }];
    const figure = skeletonFigure({ ...animationOf(await realRig('womanRig')), clipSets });
    const poser = createPoser(figure);
    const at = (name) => jointOf(figure, poser, name).at;
    for (const { name } of poser.clips) {
      for (const seconds of [0, 2.5, 5, 10]) {
        poser.pose(name, seconds);
        expect(Math.abs(Math.min(at('LeftToeBase')[2], at('RightToeBase')[2]))).toBeLessThan(0.12);
        expect(distance(at('LeftUpLeg'), at('LeftLeg'))).toBeCloseTo(0.43, 1);
        expect(at('Head')[2]).toBeGreaterThan(at('Hips')[2]);
      }
    }
  });
});

describe.skipIf(!hasCorpus)('the real graph with constraints, splines and bounces', () => {
  const poserOf = async (graph, helperRig) => {
    const rig = helperRig ?? (await realRig('womanRig'));
    const main = await realRig('womanRig');
    const figure = skeletonFigure(
      animationOf(main, [clipOf(main, [])], [{ name: 'breasts', rig, graph }]),
    );
    return { figure, poser: createPoser(figure) };
  };

  it('is not run as it stands, and says what it needs', async () => {
    const { poser } = await poserOf(await realGraph('breastsGraph'));
    expect(poser.notes).toMatchObject([
      { code: 'graph-not-run', message: expect.stringContaining('StaticSwitch') },
    ]);
  });

  it('compiles whole on a rig that has every name it uses', async () => {
    const { detached: nodes } = await realGraph('breastsGraph');
    const strings = JSON.stringify(nodes).match(/(?<=[:,[]")\w+(?="[,}\]])/g);
    const joints = Object.fromEntries(
      [...new Set(['Root', ...strings])].map((name, at) => [
        name,
        { at: [Math.sin(at), Math.cos(2 * at), 1] },
      ]),
    );
    const tracks = Object.fromEntries(strings.map((name) => [name, 0.5]));
    const { figure, poser } = await poserOf(
      { nodes, startsAtReference: true },
      rigOf(joints, tracks),
    );
    poser.pose('clip');
    expect(poser.notes).toEqual([]);
    expect(poser.matrices.every(Number.isFinite)).toBe(true);
    const muscle = 'l_deltoid_front_bot_out_JNT';
    expect(distance(jointOf(figure, poser, muscle).at, joints[muscle].at)).toBeGreaterThan(0.01);
  });

  it('notes the names that another rig lacks', async () => {
    const { detached: nodes } = await realGraph('breastsGraph');
    const { poser } = await poserOf(
      { nodes, startsAtReference: true },
      await realRig('oldDeformationsRig'),
    );
    expect(poser.notes.map(({ code }) => code)).toEqual(['graph-missing-name']);
  });
});
