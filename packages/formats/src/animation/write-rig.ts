import { node, quaternionNode, vector4Node, type RedNode } from '../cr2w/red-node.js';
import { writeCr2w } from '../cr2w/write-cr2w.js';
import type { QsTransform } from './graph.js';
import { transformAt, type Rig } from './rig.js';

export const qsTransformNode = ({ translation, rotation, scale }: QsTransform): RedNode =>
  node('QsTransform', {
    Translation: vector4Node([...translation, 1]),
    Rotation: quaternionNode(rotation),
    Scale: vector4Node([...scale, 1]),
  });

/** Writes a `.rig`. */
export function writeRig(rig: Rig): Uint8Array {
  const { jointNames, parents, referencePose, aPose, trackNames, referenceTracks } = rig;
  const properties: RedNode['properties'] = {
    boneNames: ['array:CName', jointNames],
    trackNames: ['array:CName', trackNames],
    referenceTracks: ['array:Float', [...referenceTracks]],
    aPoseLS: [
      'array:QsTransform',
      aPose && jointNames.map((_, joint) => qsTransformNode(transformAt(aPose, joint))),
    ],
  };
  return writeCr2w(
    node('animRig', properties, ({ out }) => {
      out.bytes(parents);
      for (const joint of jointNames.keys()) {
        const { translation, rotation, scale } = transformAt(referencePose, joint);
        out.bytes(Float32Array.of(...translation, 1, ...rotation, ...scale, 1));
      }
    }),
  );
}
