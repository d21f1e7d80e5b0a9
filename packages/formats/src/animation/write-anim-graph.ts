import { node, vector3Node, type RedNode, type RedProperty } from '../cr2w/red-node.js';
import { writeCr2w } from '../cr2w/write-cr2w.js';
import { NODE_PREFIX } from './graph-nodes.js';
import type {
  AnimGraph,
  AxisLimit,
  BlendConstraintNode,
  BounceNode,
  GraphInput,
  GraphNode,
} from './graph.js';
import { qsTransformNode } from './write-rig.js';

type Properties = RedNode['properties'];

const transform = (name: string): RedNode => node('animTransformIndex', { name: ['CName', name] });
const track = (name: string): RedNode => node('animNamedTrackIndex', { name: ['CName', name] });
const float = (value: number | undefined): RedProperty => ['Float', value];
const graphNode = (name: string, properties?: Properties): RedNode =>
  node(NODE_PREFIX + name, properties);
const link = (to: RedNode): RedNode =>
  node('animPoseLink', { node: ['whandle:animAnimNode_Base', to] });

const structs = <T>(
  className: string,
  items: readonly T[],
  each: (item: T) => Properties,
): RedProperty => [`array:${className}`, items.map((item) => node(className, each(item)))];

const weighted = (weight: GraphInput): Properties =>
  typeof weight === 'number'
    ? { weight: float(weight) }
    : {
        weightMode: ['animConstraintWeightMode', 'FloatTrack'],
        weightFloatTrack: track(weight.track),
      };

const clamp = ({ min, max }: AxisLimit): RedNode =>
  node('animFloatClamp', {
    useMin: ['Bool', min !== undefined],
    min: float(min),
    useMax: ['Bool', max !== undefined],
    max: float(max),
  });

function blendNode(from: BlendConstraintNode): RedNode {
  const [name, value] =
    from.kind === 'point' ? ['PointConstraint', 'Vector'] : ['OrientConstraint', 'Quat'];
  const inputClass = `animAnimNodeSourceChannel_Weighted${value}`;
  const inputs = from.sources.map((source) => {
    const channel = node(`animAnimNodeSourceChannel_Transform${value}`, {
      transformIndex: transform(source),
    });
    return node(inputClass, { channel: [`handle:animIAnimNodeSourceChannel_${value}`, channel] });
  });
  return graphNode(name, {
    inputTransforms: [`array:handle:${inputClass}`, inputs],
    preprocessedWeights: ['array:Float', from.weights],
    transformIndex: transform(from.transform),
    ...weighted(from.weight),
  });
}

const bounceNode = (from: BounceNode): RedNode =>
  graphNode('SimpleBounce', {
    areChannelsResaved: ['Bool', true],
    outputDriverTrack: track(from.driverTrack),
    startTransform: transform(from.start),
    endTransform: transform(from.end),
    multiplier: float(from.multiplier),
    negativeMultiplier: float(from.negativeMultiplier),
    offset: float(from.offset),
    delay: float(from.delay),
    transformOutputs: structs(
      'animSimpleBounceTransformOutput',
      from.transformOutputs,
      (output) => ({
        targetTransform: transform(output.transform),
        parentTransform: transform(output.parent),
        targetTransformChannel: ['animTransformChannel', output.measure],
        multiplier: float(output.multiplier),
        channelEntries: structs(
          'animSimpleBounceTransformOutput_ChannelEntry',
          output.channels,
          (entry) => ({
            transformChannel: ['animTransformChannel', entry.channel],
            multiplier: float(entry.multiplier),
          }),
        ),
      }),
    ),
    trackOutputs: structs('animSimpleBounceTrackOutput', from.trackOutputs, (output) => ({
      targetTrack: track(output.track),
      multiplier: float(output.multiplier),
    })),
  });

function toRedNode(from: GraphNode): RedNode {
  switch (from.kind) {
    case 'extend-transforms':
      return graphNode('StackTransformsExtender', {
        transformInfos: structs('animTransformInfo', from.transforms, (info) => ({
          name: ['CName', info.name],
          parentName: ['CName', info.parent],
          referenceTransformLs: qsTransformNode(info.reference),
        })),
      });
    case 'extend-tracks':
      return graphNode('StackTracksExtender', {
        newTracks: structs('animFloatTrackInfo', from.tracks, ({ name, value }) => ({
          name: ['CName', name],
          referenceValue: float(value),
        })),
      });
    case 'point':
    case 'orient':
      return blendNode(from);
    case 'aim':
      return graphNode(`AimConstraint_Object${from.upVector ? 'Rotation' : ''}Up`, {
        targetTransform: transform(from.target),
        upTransform: transform(from.up),
        upTransformVector: from.upVector && vector3Node(from.upVector),
        transformIndex: transform(from.transform),
        forwardAxisLS: vector3Node(from.forwardAxis),
        upAxisLS: vector3Node(from.upAxis),
        ...weighted(from.weight),
      });
    case 'set-transform':
      return graphNode('SetBoneTransform', {
        entries: structs('animSetBoneTransformEntry', from.entries, (entry) => ({
          transformToChange: transform(entry.transform),
          setMethod: ['animSetBoneTransformEntry_SetMethod', entry.method],
          snapToReference: ['Bool', entry.snapToReference],
          sourceBone: transform(entry.source),
          offsetToReference: ['Bool', entry.offsetToReference],
          offsetSpaceBone: transform(entry.offsetSpace),
          offset: qsTransformNode(entry.offset),
        })),
      });
    case 'twist':
      return graphNode('TwistConstraint', {
        frontAxis: ['animAxis', from.frontAxis],
        transformA: transform(from.from),
        transformB: transform(from.to),
        outputs: structs('animTwistOutput', from.outputs, (output) => ({
          positiveScale: float(output.positiveScale),
          negativeScale: float(output.negativeScale),
          twistAxis: ['animAxis', output.axis],
          twistedTransform: transform(output.transform),
          outputAngleTrack: track(output.angleTrack),
        })),
      });
    case 'spline':
      return graphNode('SimpleSpline', {
        startTransform: transform(from.start),
        middleTransform: transform(from.middle),
        endTransform: transform(from.end),
        constrainedTransform: transform(from.transform),
        ...(typeof from.progress === 'number'
          ? { defaultProgress: float(from.progress) }
          : {
              progressMode: ['animConstraintWeightMode', 'FloatTrack'],
              progressTrack: track(from.progress.track),
            }),
      });
    case 'bounce':
      return bounceNode(from);
    case 'limit':
      return graphNode('TranslationLimit', {
        constrainedTransform: transform(from.transform),
        parentTransform: transform(from.parent),
        limitOnXAxis: clamp(from.limits[0]),
        limitOnYAxis: clamp(from.limits[1]),
        limitOnZAxis: clamp(from.limits[2]),
      });
    case 'unknown':
      return node(from.className);
  }
}

/** Writes an `.animgraph` that runs the nodes, in model space, on the bound component's pose. */
export function writeAnimGraph({ nodes }: Pick<AnimGraph, 'nodes'>): Uint8Array {
  const chain = [
    ...['ReferencePoseTerminator', 'SharedMetaPose', 'PoseLsToMs'].map((name) => graphNode(name)),
    ...nodes.map(toRedNode),
    graphNode('PoseMsToLs'),
  ];
  for (let at = 1; at < chain.length; at++) chain[at].properties.inputLink = link(chain[at - 1]);
  const output = graphNode('Output', { node: link(chain[chain.length - 1]) });
  const root = graphNode('Root', { nodes: ['array:handle:animAnimNode_Base', [output, ...chain]] });
  return writeCr2w(node('animAnimGraph', { rootNode: ['handle:animAnimNode_Root', root] }));
}
