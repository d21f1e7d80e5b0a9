import type { Vec3, Vec4 } from '../cr2w/maths.js';

export interface QsTransform {
  readonly translation: Vec3;
  readonly rotation: Vec4;
  readonly scale: Vec3;
}

export type GraphAxis = 'X' | 'Y' | 'Z' | 'NegativeX' | 'NegativeY' | 'NegativeZ';
export type GraphChannel = `${'Pos' | 'Rot' | 'Scale'}${'X' | 'Y' | 'Z'}`;

/** A number, or the float track that holds it. */
export type GraphInput = number | { readonly track: string };

/** Bounds of a position along one axis. An absent bound does not limit. */
export interface AxisLimit {
  readonly min?: number;
  readonly max?: number;
}

/** Adds scratch transforms. */
export interface ExtendTransformsNode {
  readonly kind: 'extend-transforms';
  readonly transforms: readonly {
    readonly name: string;
    readonly parent: string;
    readonly reference: QsTransform;
  }[];
}

export interface ExtendTracksNode {
  readonly kind: 'extend-tracks';
  readonly tracks: readonly { readonly name: string; readonly value: number }[];
}

/** Sets a position (`point`) or a rotation (`orient`) to a blend of other transforms'. */
export interface BlendConstraintNode {
  readonly kind: 'point' | 'orient';
  readonly transform: string;
  readonly sources: readonly string[];
  /** For `point`, a share per source. For `orient`, a blend factor per source after the first. */
  readonly weights: readonly number[];
  readonly weight: GraphInput;
}

export interface AimNode {
  readonly kind: 'aim';
  readonly transform: string;
  readonly target: string;
  readonly up: string;
  /** With it, `up` turns this vector to give the up hint. Without it, the hint points at `up`. */
  readonly upVector?: Vec3;
  readonly forwardAxis: Vec3;
  readonly upAxis: Vec3;
  readonly weight: GraphInput;
}

export interface SetTransformNode {
  readonly kind: 'set-transform';
  readonly entries: readonly {
    readonly transform: string;
    readonly source: string;
    readonly method: 'NoSnapping' | 'WholeTransform' | 'TranslationOnly' | 'RotationOnly';
    readonly offset: QsTransform;
    /** Empty for the source's own space. */
    readonly offsetSpace: string;
    /** Snap to the source's reference pose instead of its current one. */
    readonly snapToReference: boolean;
    /** Keep the offset that the transform has from its source in the reference pose. */
    readonly offsetToReference: boolean;
  }[];
}

export interface TwistNode {
  readonly kind: 'twist';
  readonly from: string;
  readonly to: string;
  readonly frontAxis: GraphAxis;
  readonly outputs: readonly {
    readonly transform: string;
    readonly axis: GraphAxis;
    readonly positiveScale: number;
    readonly negativeScale: number;
    /** Empty when the angle goes to no track. */
    readonly angleTrack: string;
  }[];
}

/** Puts a transform on a quadratic Bézier curve. */
export interface SplineNode {
  readonly kind: 'spline';
  readonly transform: string;
  readonly start: string;
  readonly middle: string;
  readonly end: string;
  readonly progress: GraphInput;
}

/** A driven key: where `end` lies in `start`'s space sets channels and tracks. */
export interface BounceNode {
  readonly kind: 'bounce';
  readonly start: string;
  readonly end: string;
  readonly offset: number;
  readonly multiplier: number;
  readonly negativeMultiplier: number;
  /** Lag in the game. Evaluation leaves it out, so that a pose has one result. */
  readonly delay: number;
  /** Empty when the driven value goes to no track of its own. */
  readonly driverTrack: string;
  readonly transformOutputs: readonly {
    readonly transform: string;
    readonly parent: string;
    readonly measure: GraphChannel;
    readonly multiplier: number;
    readonly channels: readonly { readonly channel: GraphChannel; readonly multiplier: number }[];
  }[];
  readonly trackOutputs: readonly { readonly track: string; readonly multiplier: number }[];
}

export interface LimitNode {
  readonly kind: 'limit';
  readonly transform: string;
  /** Empty for the joint's own parent. */
  readonly parent: string;
  readonly limits: readonly [AxisLimit, AxisLimit, AxisLimit];
}

/** A node of a class that is not understood. The pose passes through it unchanged. */
export interface UnknownNode {
  readonly kind: 'unknown';
  readonly className: string;
}

export type GraphNode =
  | ExtendTransformsNode
  | ExtendTracksNode
  | BlendConstraintNode
  | AimNode
  | SetTransformNode
  | TwistNode
  | SplineNode
  | BounceNode
  | LimitNode
  | UnknownNode;

/** An `.animgraph` as a chain, first node first. Nodes that only give structure are left out. */
export interface AnimGraph {
  readonly nodes: readonly GraphNode[];
  /** Whether the chain leads back to the rig's reference pose, as a deformation graph's does. */
  readonly startsAtReference: boolean;
  /** Understood nodes that the file holds off the chain, as editors leave them. They never run. */
  readonly detached?: readonly GraphNode[];
}
