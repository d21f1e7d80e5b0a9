import type { AnimGraph, ExtendTracksNode, GraphNode, Rig } from '@v/formats';
import { modelPose } from '../math/rig-pose.js';
import { createCell, type Cell } from '../math/cell.js';
import type { Transform } from '../math/transform.js';
import { compileAim } from './aim.js';
import { compileOrient, compilePoint, compileSpline } from './blend-constraints.js';
import { compileBounce } from './bounce.js';
import { compileExtendTransforms, compileLimit, compileSetTransform } from './placement.js';
import { Scope, type GraphConventions, type Slot, type Step } from './scope.js';
import { compileTwist } from './twist.js';

export interface CompiledGraph {
  /** To run in order, once the rig's joints hold this frame's pose. */
  readonly steps: readonly Step[];
  /** How many nodes of each class were passed over. */
  readonly unknown: ReadonlyMap<string, number>;
  /** Transforms and tracks that nodes name and nothing defines. Those nodes were left out. */
  readonly missing: readonly string[];
}

/** What a graph works on. */
export interface GraphTarget {
  readonly rig: Rig;
  /** The rig's joints in model space. The steps change them in place. */
  readonly joints: readonly Transform[];
  readonly tracks: Map<string, Cell>;
}

const SIMULATION_NODE = /_(Dangle|Drag)$/;

/** Whether a graph is a chain of constraints on its rig, and not in the main a simulation. */
export function solvesJoints(graph: AnimGraph | undefined): graph is AnimGraph {
  if (!graph?.startsAtReference) return false;
  const unknown = graph.nodes.filter((node) => node.kind === 'unknown');
  const working = graph.nodes.filter(
    ({ kind }) => kind !== 'unknown' && !kind.startsWith('extend'),
  );
  const simulates = unknown.some(({ className }) => SIMULATION_NODE.test(className));
  return working.length > (simulates ? unknown.length : 0);
}

function compileExtendTracks(node: ExtendTracksNode, scope: Scope): Step[] {
  return node.tracks.map(({ name, value }) => {
    const track = scope.output(name);
    const reference = createCell(value);
    return () => {
      track[0] = reference[0];
    };
  });
}

function compileNode(node: GraphNode, scope: Scope): Step[] {
  switch (node.kind) {
    case 'extend-transforms':
      return compileExtendTransforms(node, scope);
    case 'extend-tracks':
      return compileExtendTracks(node, scope);
    case 'point':
      return compilePoint(node, scope);
    case 'orient':
      return compileOrient(node, scope);
    case 'aim':
      return compileAim(node, scope);
    case 'set-transform':
      return compileSetTransform(node, scope);
    case 'twist':
      return compileTwist(node, scope);
    case 'spline':
      return compileSpline(node, scope);
    case 'bounce':
      return compileBounce(node, scope);
    case 'limit':
      return compileLimit(node, scope);
    case 'unknown':
      return [];
  }
}

/** Looks every name up once, so that a frame is a list of closures over typed arrays. */
export function compileGraph(
  graph: AnimGraph,
  { rig, joints, tracks }: GraphTarget,
  conventions: GraphConventions = {},
): CompiledGraph {
  const scope = new Scope(tracks, conventions);
  const slots: Slot[] = [];
  modelPose(rig, rig.referencePose).forEach((reference, joint) => {
    const parent = rig.parents[joint];
    slots.push({
      current: joints[joint],
      reference,
      parent: parent < 0 ? undefined : slots[parent],
    });
    scope.slots.set(rig.jointNames[joint], slots[joint]);
  });

  const unknown = new Map<string, number>();
  const steps = graph.nodes.flatMap((node) => {
    if (node.kind === 'unknown')
      unknown.set(node.className, (unknown.get(node.className) ?? 0) + 1);
    return compileNode(node, scope);
  });
  return { steps, unknown, missing: [...scope.missing] };
}
