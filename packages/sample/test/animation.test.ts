import { readAnimGraph, readAnimSet } from '@v/formats';
import { writeAnimGraph, writeAnimSet } from '@v/formats/write';
import { createPoser } from '@v/rig';
import { sampleAnimationAssets } from '@v/sample';
import { describe, expect, it } from 'vitest';
import { clipOf, jointOf, skeletonFigure, turn } from '@v/test-support/figures';

const largestGap = (a, b) => Math.max(...a.map((value, at) => Math.abs(value - b[at])));

describe.each(['female', 'male'])('the %s sample', (gender) => {
  const { rig, helpers, clipSets, ...rest } = sampleAnimationAssets(gender);
  const stored = readAnimSet(writeAnimSet({ rig: 'a.rig', clips: clipSets[0].clips })).clips;
  const turnHand = clipOf(rig, [['RightHand', 'rotation', [[0, ...turn('y', 90)]]]], {
    name: 'turn',
  });
  const figure = skeletonFigure({
    ...rest,
    rig,
    helpers: [{ ...helpers[0], graph: readAnimGraph(writeAnimGraph(helpers[0].graph)) }],
    clipSets: [{ rig, clips: [...stored, clipOf(rig, []), turnHand] }],
  });
  const poser = createPoser(figure);
  const posed = (clip, seconds, joint) => (
    poser.pose(clip, seconds),
    jointOf(figure, poser, joint)
  );

  it('has a graph that moves nothing in the A pose', () => {
    poser.pose('clip');
    expect(largestGap(poser.matrices, figure.skeleton.rest)).toBeLessThan(1e-5);
    expect(poser.notes).toEqual([]);
  });

  it('spreads a turn of the hand along the forearm', () => {
    const turned = ['0', '1', '2'].map((at) =>
      Math.acos(posed('turn', 0, `r_Wrist_${at}_JNT`).x[0]),
    );
    expect(turned[0]).toBeGreaterThan(0.1);
    expect(turned[1] / turned[0]).toBeCloseTo(2, 1);
    expect(turned[2] / turned[0]).toBeCloseTo(3, 0);
  });

  it('loops every clip without a jump', () => {
    for (const { name, duration } of poser.clips) {
      poser.pose(name, 0);
      const first = poser.matrices.slice();
      poser.pose(name, duration);
      expect(largestGap(poser.matrices, first)).toBeLessThan(1e-3);
    }
  });

  it('keeps its feet planted while it idles and crouches', () => {
    for (const foot of ['LeftToeBase', 'RightToeBase']) {
      const floor = posed(null, 0, foot).at[2];
      for (const clip of [poser.idle, 'crouch']) {
        const start = posed(clip, 0, foot).at;
        expect(start[2]).toBeCloseTo(floor, 2);
        for (const seconds of [0.7, 1.9, 3.3])
          expect(largestGap(posed(clip, seconds, foot).at, start)).toBeLessThan(0.002);
      }
    }
  });

  it('has strong poses at their first frame', () => {
    expect(posed('arms_up', 0, 'LeftHand').at[2]).toBeGreaterThan(1.85);
    expect(posed('crouch', 0, 'Hips').at[2]).toBeLessThan(0.7);
    expect(
      posed('stride', 0, 'LeftFoot').at[1] - posed('stride', 0, 'RightFoot').at[1],
    ).toBeGreaterThan(0.55);
  });
});
