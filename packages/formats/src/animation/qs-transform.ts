import { toQuaternion, toVec3 } from '../cr2w/maths.js';
import type { RedObject } from '../cr2w/red-object.js';
import type { QsTransform } from './graph.js';

export function toQsTransform(struct: RedObject): QsTransform {
  return {
    translation: toVec3(struct.struct('Translation')),
    rotation: toQuaternion(struct.struct('Rotation')),
    scale: toVec3(struct.struct('Scale')),
  };
}
