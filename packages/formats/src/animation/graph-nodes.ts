import { toVec3, type Vec3 } from '../cr2w/maths.js';
import type { RedObject } from '../cr2w/red-object.js';
import type {
  AimNode,
  AxisLimit,
  BlendConstraintNode,
  BounceNode,
  GraphAxis,
  GraphChannel,
  GraphInput,
  GraphNode,
} from './graph.js';
import { toQsTransform } from './qs-transform.js';

export const NODE_PREFIX = 'animAnimNode_';

const AXES: readonly GraphAxis[] = ['X', 'Y', 'Z', 'NegativeX', 'NegativeY', 'NegativeZ'];
const CHANNELS = ['Pos', 'Rot', 'Scale'].flatMap((kind) =>
  ['X', 'Y', 'Z'].map((axis) => `${kind}${axis}` as GraphChannel),
);
const SET_METHODS = ['WholeTransform', 'NoSnapping', 'TranslationOnly', 'RotationOnly'] as const;

/** An enum's member. The first of `members` is the default. */
const memberOf = <T extends string>(members: readonly T[], owner: RedObject, property: string): T =>
  members.find((member) => member === owner.string(property)) ?? members[0];

/** Transforms and tracks are named through a struct. */
const nameOf = (owner: RedObject, property: string): string =>
  owner.struct(property).string('name');

const vectorOf = (owner: RedObject, property: string, fallback: Vec3): Vec3 =>
  owner.has(property) ? toVec3(owner.struct(property)) : fallback;

const weightOf = (node: RedObject): GraphInput =>
  node.string('weightMode') === 'FloatTrack'
    ? { track: nameOf(node, 'weightFloatTrack') }
    : node.number('weight', 1);

function readBlend(node: RedObject, kind: 'point' | 'orient'): BlendConstraintNode {
  const channels = node.objects('inputTransforms');
  const inputs = channels.length > 0 ? channels : node.objects('inputWeightedTransforms');
  const sources = inputs.map((input) =>
    channels.length > 0
      ? nameOf(input.struct('channel'), 'transformIndex')
      : nameOf(input, 'transform'),
  );
  let weights = node.numbers('preprocessedWeights');
  if (weights.length === 0) {
    // Older files hold only each source's own weight.
    const raw = inputs.map((input) => input.number('weight', 1));
    let total = 0;
    const running = raw.map((weight) => weight / ((total += weight) || 1));
    weights = kind === 'point' ? raw.map((weight) => weight / (total || 1)) : running.slice(1);
  }
  return {
    kind,
    transform: nameOf(node, 'transformIndex'),
    sources,
    weights,
    weight: weightOf(node),
  };
}

const readAim = (node: RedObject): AimNode => ({
  kind: 'aim',
  transform: nameOf(node, 'transformIndex'),
  target: nameOf(node, 'targetTransform'),
  up: nameOf(node, 'upTransform'),
  forwardAxis: vectorOf(node, 'forwardAxisLS', [1, 0, 0]),
  upAxis: vectorOf(node, 'upAxisLS', [0, 1, 0]),
  weight: weightOf(node),
});

function readBounceOutput(
  output: RedObject,
  resaved: boolean,
): BounceNode['transformOutputs'][number] {
  const named = memberOf(CHANNELS, output, 'targetTransformChannel');
  const channels = output.objects('channelEntries').map((entry) => ({
    channel: memberOf(CHANNELS, entry, 'transformChannel'),
    multiplier: entry.number('multiplier', 1),
  }));
  // Before nodes had channel entries, that property named the one channel to write.
  const isOld = !resaved && channels.length === 0;
  return {
    transform: nameOf(output, 'targetTransform'),
    parent: nameOf(output, 'parentTransform'),
    measure: isOld ? 'PosX' : named,
    multiplier: output.number('multiplier', 1),
    channels: isOld ? [{ channel: named, multiplier: 1 }] : channels,
  };
}

function readLimit(node: RedObject, axis: string): AxisLimit {
  const clamp = node.struct(`limitOn${axis}Axis`);
  return {
    ...(clamp.bool('useMin') && { min: clamp.number('min', -1) }),
    ...(clamp.bool('useMax') && { max: clamp.number('max', 1) }),
  };
}

const READERS = new Map(
  Object.entries<(node: RedObject) => GraphNode>({
    StackTransformsExtender: (node) => ({
      kind: 'extend-transforms',
      transforms: node.objects('transformInfos').map((info) => ({
        name: info.string('name'),
        parent: info.string('parentName'),
        reference: toQsTransform(info.struct('referenceTransformLs', 'QsTransform')),
      })),
    }),
    StackTracksExtender: (node) => ({
      kind: 'extend-tracks',
      tracks: node
        .objects('newTracks')
        .map((info) => ({ name: info.string('name'), value: info.number('referenceValue') })),
    }),
    PointConstraint: (node) => readBlend(node, 'point'),
    OrientConstraint: (node) => readBlend(node, 'orient'),
    AimConstraint_ObjectUp: readAim,
    AimConstraint_ObjectRotationUp: (node) => ({
      ...readAim(node),
      upVector: vectorOf(node, 'upTransformVector', [0, 1, 0]),
    }),
    SetBoneTransform: (node) => ({
      kind: 'set-transform',
      entries: node.objects('entries').map((entry) => ({
        transform: nameOf(entry, 'transformToChange'),
        source: nameOf(entry, 'sourceBone'),
        method: memberOf(SET_METHODS, entry, 'setMethod'),
        offset: toQsTransform(entry.struct('offset', 'QsTransform')),
        offsetSpace: nameOf(entry, 'offsetSpaceBone'),
        snapToReference: entry.bool('snapToReference'),
        offsetToReference: entry.bool('offsetToReference'),
      })),
    }),
    TwistConstraint: (node) => ({
      kind: 'twist',
      from: nameOf(node, 'transformA'),
      to: nameOf(node, 'transformB'),
      frontAxis: memberOf(AXES, node, 'frontAxis'),
      outputs: node.objects('outputs').map((output) => ({
        transform: nameOf(output, 'twistedTransform'),
        axis: memberOf(AXES, output, 'twistAxis'),
        positiveScale: output.number('positiveScale', 1),
        negativeScale: output.number('negativeScale', 1),
        angleTrack: nameOf(output, 'outputAngleTrack'),
      })),
    }),
    SimpleSpline: (node) => ({
      kind: 'spline',
      transform: nameOf(node, 'constrainedTransform'),
      start: nameOf(node, 'startTransform'),
      middle: nameOf(node, 'middleTransform'),
      end: nameOf(node, 'endTransform'),
      progress:
        node.string('progressMode') === 'FloatTrack'
          ? { track: nameOf(node, 'progressTrack') }
          : node.number('defaultProgress', 0.5),
    }),
    SimpleBounce: (node) => ({
      kind: 'bounce',
      start: nameOf(node, 'startTransform'),
      end: nameOf(node, 'endTransform'),
      offset: node.number('offset'),
      multiplier: node.number('multiplier', 1),
      negativeMultiplier: node.number('negativeMultiplier', 1),
      delay: node.number('delay'),
      driverTrack: nameOf(node, 'outputDriverTrack'),
      transformOutputs: node
        .objects('transformOutputs')
        .map((output) => readBounceOutput(output, node.bool('areChannelsResaved'))),
      trackOutputs: node.objects('trackOutputs').map((output) => ({
        track: nameOf(output, 'targetTrack'),
        multiplier: output.number('multiplier', 1),
      })),
    }),
    TranslationLimit: (node) => ({
      kind: 'limit',
      transform: nameOf(node, 'constrainedTransform'),
      parent: nameOf(node, 'parentTransform'),
      limits: [readLimit(node, 'X'), readLimit(node, 'Y'), readLimit(node, 'Z')],
    }),
  }),
);

/** A working node as plain data, or nothing for an object of any other class. */
export const readGraphNode = (node: RedObject): GraphNode | undefined =>
  READERS.get(node.className.replace(NODE_PREFIX, ''))?.(node);
