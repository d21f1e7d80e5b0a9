import { readFileSync } from 'node:fs';
import { FormatError, readAnimGraph, readAnimSet, readRig } from '@v/formats';
import { packPose, transformAt } from '@v/formats/internal';
import { decompress } from '@v/formats/kraken';
import { writeAnimGraph, writeAnimSet, writeRig } from '@v/formats/write';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { archivedAnimationFile } from '@v/test-support/corpus-rigs';
import { corpusBytes, corpusFiles, hasCorpus } from '@v/test-support/corpus';
import { ByteWriter } from '../src/bytes/byte-writer.js';
import { node } from '../src/cr2w/red-node.js';
import { writeCr2w } from '../src/cr2w/write-cr2w.js';

const near = (values) => Array.from(values, (value) => Math.round(value * 1e3) / 1e3 + 0);
const WIDTHS = { translation: 3, rotation: 4, scale: 3, track: 1 };

/** A curve's keys as `[time, ...value]` rows. */
function keysOf(clip, channel, index) {
  const curve = clip.curves.find((each) => each.channel === channel && each.index === index);
  return Array.from({ length: curve?.keyCount ?? 0 }, (_, key) => {
    const first = curve.firstValue + key * WIDTHS[channel];
    return [
      clip.times[curve.firstTime + key],
      ...clip.values.subarray(first, first + WIDTHS[channel]),
    ];
  });
}

/** A set whose buffers are laid out here, byte by byte, and not by the writer. */
function setOf(...buffers) {
  const entries = buffers.map(([kind, numbers, data, place = 'defferedBuffer'], at) => {
    const properties = Object.entries(numbers).map(([name, value]) => [
      name,
      [name.startsWith('is') ? 'Bool' : 'Uint32', value],
    ]);
    const buffer = node(`animAnimationBuffer${kind}`, {
      duration: ['Float', 2],
      ...Object.fromEntries(properties),
      [place]: ['DataBuffer', data.finish()],
    });
    const animation = node('animAnimation', {
      name: ['CName', `clip${at}`],
      animBuffer: ['handle:animIAnimationBuffer', buffer],
    });
    return node('animAnimSetEntry', { animation: ['handle:animAnimation', animation] });
  });
  return writeCr2w(node('animAnimSet', { animations: ['array:handle:animAnimSetEntry', entries] }));
}

const floats = (...values) => Float32Array.of(...values);
const QUARTER_TURN = 0.541196;

describe('key lists', () => {
  const data = new ByteWriter()
    .u16(0xffff)
    .u16(0xa001)
    .u16(0x8000)
    .u16(0x8000)
    .u16(((QUARTER_TURN + 1) / 2) * 0xffff)
    .u16(0)
    .u16(0x2001)
    .bytes(floats(QUARTER_TURN, 0, 0))
    .u16(0x2001)
    .u16(77)
    .bytes(floats(0, 0, 0))
    .u16(0x0001)
    .u16(77)
    .bytes(floats(1, 2, 3))
    .u16(0x0002)
    .u16(0)
    .bytes(floats(9, 9, 9))
    .u16(0x8000)
    .u16(1)
    .f32(0.5)
    .u16(0)
    .u16(77)
    .f32(7);
  const counts = {
    numJoints: 3,
    numExtraJoints: 1,
    numTracks: 2,
    numAnimKeys: 1,
    numAnimKeysRaw: 1,
    numConstAnimKeys: 3,
    numTrackKeys: 1,
    numConstTrackKeys: 1,
  };

  it.each(['defferedBuffer', 'inplaceCompressedBuffer'])(
    'merge, sort and unpack from the %s',
    (place) => {
      const [clip] = readAnimSet(setOf(['Compressed', counts, data, place])).clips;
      expect(keysOf(clip, 'rotation', 1).map(near)).toEqual([
        [0, 0.707, 0, 0, 0.707],
        [2, 0, 0, 0.707, -0.707],
      ]);
      expect(keysOf(clip, 'translation', 1)).toEqual([[0, 1, 2, 3]]);
      expect(keysOf(clip, 'translation', 2)).toEqual([]);
      expect([0, 1].map((track) => keysOf(clip, 'track', track).map(near))).toEqual([
        [[0, 7]],
        [[1, 0.5]],
      ]);
    },
  );

  it('that overrun their buffer cost only their own clip', () => {
    const broken = ['Compressed', { ...counts, numAnimKeys: 2 ** 31 }, data];
    const set = readAnimSet(setOf(broken, ['Compressed', counts, data]));
    expect([set.clips.map(({ name }) => name), set.skipped.map(({ name }) => name)]).toEqual([
      ['clip1'],
      ['clip0'],
    ]);
    expect(() => readAnimSet(setOf(broken), { file: 'a.anims' })).toThrow(/^a\.anims: /);
  });
});

describe('dense frames', () => {
  const sizes = {
    numFrames: 2,
    numJoints: 2,
    numTracks: 1,
    numTranslationsToEvalAlignedToSimd: 4,
    numTranslationsToCopy: 1,
  };
  /** Four lanes of each component, with the value in joint 1's. */
  const lanes = (...components) => components.flatMap((value) => [0, value, 0, 0]);
  const tail = (data) => data.bytes(floats(7, 8, 9)).bytes(Int16Array.of(0, -1, 1, -1, -1));

  it('of plain floats, with moving scales and tracks', () => {
    const data = new ByteWriter().bytes(
      floats(
        ...lanes(0, 0, 0, 1),
        ...lanes(0.6, 0, 0, 0.8),
        ...lanes(1, 2, 3),
        ...lanes(4, 5, 6),
        ...lanes(1, 1, 1),
        ...lanes(2, 3, 4),
        0.25,
        0,
        0,
        0,
        0.75,
        0,
        0,
        0,
      ),
    );
    const [clip] = readAnimSet(setOf(['Simd', sizes, tail(data)])).clips;
    expect(near(keysOf(clip, 'rotation', 1)[1])).toEqual([2, 0.6, 0, 0, 0.8]);
    expect(keysOf(clip, 'translation', 1)).toEqual([
      [0, 1, 2, 3],
      [2, 4, 5, 6],
    ]);
    expect(keysOf(clip, 'translation', 0)).toEqual([[0, 7, 8, 9]]);
    expect(keysOf(clip, 'scale', 1)[1]).toEqual([2, 2, 3, 4]);
    expect(keysOf(clip, 'track', 0)).toEqual([
      [0, 0.25],
      [2, 0.75],
    ]);
  });

  it('of 13-bit rotations, with a constant scale and track', () => {
    const steps = [...lanes(0, 0, 0), ...lanes(0, QUARTER_TURN, 0)].map((value) =>
      BigInt(Math.round(((value + 1) / 2) * 8191)),
    );
    const bits = steps.reduceRight((all, step) => (all << 13n) | step);
    const data = new ByteWriter()
      .bytes(
        Uint8Array.from({ length: 48 }, (_, byte) => Number((bits >> BigInt(8 * byte)) & 255n)),
      )
      .bytes(floats(...lanes(1, 2, 3), ...lanes(4, 5, 6), 2, 2, 2, 0, 0.5));
    const flags = { quantizationBits: 13, isScaleConstant: true, isTrackConstant: true };
    const [clip] = readAnimSet(setOf(['Simd', { ...sizes, ...flags }, tail(data)])).clips;
    expect(near(keysOf(clip, 'rotation', 1)[1])).toEqual([2, 0, 0.707, 0, 0.707]);
    expect([keysOf(clip, 'scale', 1), keysOf(clip, 'track', 0)]).toEqual([
      [[0, 2, 2, 2]],
      [[0, 0.5]],
    ]);
  });
});

const pose = packPose(
  [0, 1, 2].map((x) => ({ translation: [x, 0, 1], rotation: [0, 0.6, 0, 0.8], scale: [1, 2, 3] })),
);
const rig = {
  jointNames: ['Root', 'Hips', 'Spine'],
  parents: Int16Array.of(-1, 0, 1),
  referencePose: pose,
  aPose: pose.toReversed(),
  trackNames: ['lean'],
  referenceTracks: floats(0.5),
};

it('refuses a rig whose joints are out of order', () => {
  expect(readRig(writeRig(rig))).toEqual(rig);
  expect(() => readRig(writeRig({ ...rig, parents: Int16Array.of(-1, 2, 0) }))).toThrow(
    'Hips comes before its parent',
  );
});

describe('a graph', () => {
  const link = (to) => node('animPoseLink', { node: ['whandle:animAnimNode_Base', to] });
  const graphOf = (last) => {
    const nodes = [
      'array:handle:animAnimNode_Base',
      [node('animAnimNode_Output', { node: link(last) })],
    ];
    return writeCr2w(
      node('animAnimGraph', {
        rootNode: ['handle:animAnimNode_Root', node('animAnimNode_Root', { nodes })],
      }),
    );
  };

  it('fills in the defaults that files leave out', () => {
    const read = (name, properties) =>
      readAnimGraph(graphOf(node(`animAnimNode_${name}`, properties))).nodes[0];
    const one = (className) => [
      `array:${className}`,
      [node(className, { unused: ['Bool', true] })],
    ];
    expect(read('AimConstraint_ObjectRotationUp')).toMatchObject({
      forwardAxis: [1, 0, 0],
      upAxis: [0, 1, 0],
      upVector: [0, 1, 0],
      weight: 1,
    });
    expect(read('SimpleSpline').progress).toBe(0.5);
    expect(read('SimpleBounce')).toMatchObject({ offset: 0, multiplier: 1, negativeMultiplier: 1 });
    expect(read('TwistConstraint', { outputs: one('animTwistOutput') }).outputs).toMatchObject([
      { axis: 'X', positiveScale: 1, negativeScale: 1 },
    ]);
    expect(
      read('SetBoneTransform', { entries: one('animSetBoneTransformEntry') }).entries,
    ).toMatchObject([
      { method: 'WholeTransform', offset: { rotation: [0, 0, 0, 1], scale: [1, 1, 1] } },
    ]);
    const limitOnYAxis = node('animFloatClamp', { useMin: ['Bool', true] });
    expect(read('TranslationLimit', { limitOnYAxis }).limits).toEqual([{}, { min: -1 }, {}]);
  });

  it('is refused when it runs in a circle', () => {
    const looped = node('animAnimNode_PoseLsToMs');
    looped.properties.inputLink = link(looped);
    expect(() => readAnimGraph(graphOf(looped))).toThrow(/cycle/);
  });

  it('can be 20,000 nodes deep', () => {
    const nodes = Array.from({ length: 20_000 }, () => ({
      kind: 'unknown',
      className: 'animAnimNode_Novel',
    }));
    expect(readAnimGraph(writeAnimGraph({ nodes }))).toEqual({ nodes, startsAtReference: true });
  });
});

describe.skipIf(!hasCorpus)('real files', () => {
  it('hold base rigs whose A pose is not their reference pose', async () => {
    for (const [name, hipHeight] of [
      ['womanRig', 1.013],
      ['manRig', 0.951],
    ]) {
      const real = readRig(await archivedAnimationFile(name));
      expect([real.jointNames.length, real.trackNames.length]).toEqual([71, 13]);
      expect(transformAt(real.aPose, real.jointNames.indexOf('Hips')).translation[2]).toBeCloseTo(
        hipHeight,
        2,
      );
      expect(real.aPose).not.toEqual(real.referencePose);
      expect(readRig(writeRig(real))).toEqual(real);
    }
  });

  it('hold dangle rigs and graphs', () => {
    const read = (pattern, reader) =>
      corpusFiles(pattern).map((path) => reader(readFileSync(path), { decompress }));
    expect(read(/\.rig$/, readRig).map(({ jointNames }) => jointNames.length)).toEqual([
      60, 49, 49, 86,
    ]);
    expect(read(/\.animgraph$/, readAnimGraph).map(({ nodes }) => nodes.length)).toEqual([
      16, 9, 11, 16,
    ]);
  });

  it('hold as many keys as WolvenKit counts', () => {
    const { clips } = readAnimSet(corpusBytes(/mitch\.anims$/), { decompress });
    const { animations } = JSON.parse(new TextDecoder().decode(corpusBytes(/mitch\.anims\.json$/)))
      .Data.RootChunk;
    const expected = animations.map(({ Data }) => {
      const {
        name,
        animBuffer: { Data: buffer },
      } = Data.animation.Data;
      return [
        name.$value,
        buffer.numAnimKeys +
          buffer.numAnimKeysRaw +
          buffer.numConstAnimKeys +
          buffer.numTrackKeys +
          buffer.numConstTrackKeys,
      ];
    });
    expect(clips.map(({ name, times }) => [name, times.length])).toEqual(expected);
  });

  it('keep their keys through the writer', async () => {
    const set = readAnimSet(await archivedAnimationFile('faceClips'), { decompress });
    expect([set.clips.length, set.skipped]).toEqual([78, []]);
    const [clip] = set.clips;
    const [again] = readAnimSet(writeAnimSet({ rig: set.rig, clips: [clip] })).clips;
    for (const { channel, index } of clip.curves.filter(({ keyCount }) => keyCount > 1)) {
      expect(keysOf(again, channel, index).map(near)).toEqual(
        keysOf(clip, channel, index).map(near),
      );
    }
  });

  it('hold dense clips that move smoothly', () => {
    const { clips } = readAnimSet(corpusBytes(/synced.*\.anims$/), { decompress });
    expect(clips).toMatchObject([0, 1].map(() => ({ buffer: 'simd', jointCount: 152 })));
    const hips = keysOf(clips[0], 'rotation', 2);
    const steps = hips
      .slice(1)
      .map((key, at) =>
        Math.abs([1, 2, 3, 4].reduce((dot, axis) => dot + key[axis] * hips[at][axis], 0)),
      );
    expect(hips).toHaveLength(341);
    expect(Math.min(...steps)).toBeGreaterThan(0.995);
    expect(Math.min(...steps)).toBeLessThan(0.99999);
  });

  it('hold a graph with older forms of the constraints, off its chain', async () => {
    const { startsAtReference, nodes, detached } = readAnimGraph(
      await archivedAnimationFile('breastsGraph'),
      { decompress },
    );
    expect([startsAtReference, nodes]).toEqual([
      false,
      [{ kind: 'unknown', className: 'animAnimNode_StaticSwitch' }],
    ]);
    const count = (kind) => detached.filter((each) => each.kind === kind).length;
    expect(['point', 'orient', 'twist', 'spline', 'bounce', 'limit'].map(count)).toEqual([
      46, 32, 19, 62, 123, 6,
    ]);
    const blend = (transform) =>
      near(detached.find((each) => each.transform === transform && each.weights).weights);
    expect(blend('r_leg_buttock_mscl_aim_GRP')).toEqual(near([1 / 1.7, 0.7 / 1.7]));
    expect(blend('sternocleidomastoid_top_start_GRP')).toEqual([0.8]);
  });

  it('give a result or a FormatError when damaged', async () => {
    const clips = readAnimSet(corpusBytes(/mitch\.anims$/), { decompress });
    const files = [
      [readRig, await archivedAnimationFile('manRig')],
      [readAnimGraph, corpusBytes(/bulletv_s\.animgraph$/)],
      [readAnimSet, writeAnimSet({ rig: '', clips: clips.clips.slice(0, 1) })],
    ];
    const damage = fc.array(fc.tuple(fc.double({ min: 0, max: 0.999, noNaN: true }), fc.nat(255)), {
      minLength: 1,
      maxLength: 12,
    });
    fc.assert(
      fc.property(fc.constantFrom(...files), damage, fc.nat(), ([read, bytes], changes, seed) => {
        const copy = Uint8Array.from(bytes);
        changes.forEach(
          ([place, value], at) =>
            (copy[(Math.floor(place * 1500) + (at % 2) * seed) % copy.length] = value),
        );
        try {
          read(copy);
        } catch (error) {
          expect(error).toBeInstanceOf(FormatError);
        }
      }),
      { numRuns: 300 },
    );
  });
});
