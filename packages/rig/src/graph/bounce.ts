import type { BounceNode, GraphChannel } from '@v/formats';
import { vec3 } from 'gl-matrix';
import { fromEuler, toEuler, type EulerOrder } from '../math/euler.js';
import { createCell, type Cell } from '../math/cell.js';
import { compose, createTransform, createVector, relativeTo } from '../math/transform.js';
import type { Scope, Slot, Step } from './scope.js';

const local = createTransform();
const angles = createVector();

/** Where a channel's value lies while a step works on `local`. */
function locate(channel: GraphChannel): { values: Float64Array; axis: number } {
  const axis = 'XYZ'.indexOf(channel.slice(-1));
  if (channel.startsWith('Pos')) return { values: local.translation, axis };
  return { values: channel.startsWith('Rot') ? angles : local.scale, axis };
}

function eulerConvention(scope: Scope): { order: EulerOrder; radiansPerUnit: number } {
  return scope.conventions.bounceRotation === 'degrees-xyz'
    ? { order: 'xyz', radiansPerUnit: Math.PI / 180 }
    : { order: 'zyx', radiansPerUnit: 1 };
}

function compileMeasure(out: Cell, channel: GraphChannel, ends: Slot[], scope: Scope): Step {
  const [start, end] = ends;
  if (scope.conventions.bounceMeasure === 'distance') {
    const restLength = vec3.distance(start.reference.translation, end.reference.translation);
    return () => {
      let squared = 0;
      for (let axis = 0; axis < 3; axis++) {
        squared += (end.current.translation[axis] - start.current.translation[axis]) ** 2;
      }
      out[0] = Math.sqrt(squared) - restLength;
    };
  }
  const { values, axis } = locate(channel);
  const { order, radiansPerUnit } = eulerConvention(scope);
  const unit = values === angles ? radiansPerUnit : 1;
  return () => {
    relativeTo(local, start.current, end.current);
    if (values === angles) toEuler(angles, local.rotation, order);
    out[0] = values[axis] / unit;
  };
}

function compileOutput(
  output: BounceNode['transformOutputs'][number],
  driver: Cell,
  scope: Scope,
): Step[] {
  const target = scope.find(output.transform)?.[0];
  if (!target || output.channels.length === 0) return [];
  const parent = scope.spaceOf(target, output.parent);
  if (!parent) return [];
  const { order, radiansPerUnit } = eulerConvention(scope);
  const places = output.channels.map(({ channel }) => locate(channel));
  const factors = Float64Array.from(
    output.channels,
    ({ multiplier }, at) =>
      output.multiplier * multiplier * (places[at].values === angles ? radiansPerUnit : 1),
  );
  const turns = places.some(({ values }) => values === angles);
  return [
    () => {
      relativeTo(local, parent, target.current);
      if (turns) toEuler(angles, local.rotation, order);
      for (let at = 0; at < places.length; at++) {
        places[at].values[places[at].axis] = driver[0] * factors[at];
      }
      if (turns) fromEuler(local.rotation, angles, order);
      compose(target.current, parent, local);
    },
  ];
}

export function compileBounce(node: BounceNode, scope: Scope): Step[] {
  const ends = scope.find(node.start, node.end);
  if (!ends) return [];
  const line = Float64Array.of(node.offset, node.multiplier, node.negativeMultiplier);
  const steps: Step[] = [];

  // Every measure is taken before any output moves, since an output may be one of the ends.
  const drivers = new Map<GraphChannel, Cell>();
  const driverOf = (channel: GraphChannel): Cell => {
    const known = drivers.get(channel);
    if (known) return known;
    const driver = createCell();
    drivers.set(channel, driver);
    steps.push(compileMeasure(driver, channel, ends, scope), () => {
      driver[0] = line[0] + driver[0] * line[driver[0] >= 0 ? 1 : 2];
    });
    return driver;
  };
  const trackDriver = driverOf(node.transformOutputs[0]?.measure ?? 'PosX');
  const outputs = node.transformOutputs.flatMap((output) =>
    compileOutput(output, driverOf(output.measure), scope),
  );

  const tracks = [{ track: node.driverTrack, multiplier: 1 }, ...node.trackOutputs]
    .filter(({ track }) => track !== '')
    .map(({ track, multiplier }): Step => {
      const cell = scope.output(track);
      const factor = createCell(multiplier);
      return () => {
        cell[0] = trackDriver[0] * factor[0];
      };
    });
  return [...steps, ...outputs, ...tracks];
}
