import { sampleMod, type SampleModName } from '@v/sample';
import type { DroppedFile } from '../api.js';

/** As if they had been dropped. */
export const sampleModFiles = (names: readonly SampleModName[]): DroppedFile[] =>
  names.flatMap((name) =>
    Array.from(sampleMod(name), ([path, bytes]): DroppedFile => [`${name}/${path}`, bytes]),
  );
