import {
  type Cr2wFile,
  type MaterialInstance,
  type MaterialTemplate,
  readCr2w,
  type ReadOptions,
} from '@v/formats';
import { toMaterial } from '@v/formats/internal';

/** An `.mi`, `.mt` or `.remt` as stored. */
export interface MaterialFile extends Pick<Cr2wFile, 'embedded' | 'softImports'> {
  readonly material: MaterialInstance | MaterialTemplate;
}

export function readMaterialFile(bytes: Uint8Array, options: ReadOptions): MaterialFile {
  const { root, embedded, softImports } = readCr2w(bytes, options);
  return { material: toMaterial(root), embedded, softImports };
}
