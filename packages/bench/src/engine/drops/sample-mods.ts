import { sampleMod } from '@v/sample';
import type { DroppedFile } from '../api.js';

/** Clothes, and a body that they do not fit, as if both had been dropped. */
export const sampleModFiles = (): DroppedFile[] =>
  (['curvy_body', 'playsuit'] as const).flatMap((name) =>
    Array.from(sampleMod(name), ([path, bytes]): DroppedFile => [`${name}/${path}`, bytes]),
  );
