import { depotHash, readCr2w, type ReadOptions } from '@v/formats';
import type { Collector } from './collector.js';

/** The class that each kind of file holds. A kind comes before those that it can refer to. */
const MATERIAL_FILES = new Map([
  ['mlsetup', 'Multilayer_Setup'],
  ['mltemplate', 'Multilayer_LayerTemplate'],
  ['mlmask', 'Multilayer_Mask'],
  ['xbm', 'CBitmapTexture'],
]);

interface Outline {
  readonly className: string;
  readonly imports: readonly string[];
  /** A texture's colours are stored as sRGB. */
  readonly isGamma: boolean;
}

/** What a material's file says with no buffer read. */
export function readOutline(bytes: Uint8Array, options: ReadOptions): Outline {
  const { root, imports } = readCr2w(bytes, options);
  const isGamma = root.className === 'CBitmapTexture' && root.struct('setup').bool('isGamma');
  return { className: root.className, imports, isGamma };
}

/** Opens the textures, setups and masks, which resolving a material does not, and looks up their imports. */
export async function followMaterialFiles(collector: Collector): Promise<void> {
  const { resources } = collector.game;
  const code = 'material-resource-wrong';
  for (const [extension, expected] of MATERIAL_FILES) {
    for (const file of collector.files.paths(extension)) {
      const isUsed = collector.isUsed(file);
      if (extension === 'xbm' && !collector.references.used.has(depotHash(file))) continue;
      const { className = expected, imports = [] } =
        (await collector.read(file, resources.decode(file, readOutline, 'body'))) ?? {};
      if (className !== expected) {
        const message = `It holds a ${className}, and is named as an .${extension}.`;
        collector.addNote({ code, file, cause: 'wrong-kind', path: file, message }, isUsed);
      }
      for (const path of imports) {
        collector.addPath(path, isUsed);
        if (path === '' || resources.exists(path)) continue;
        const message = `${path}, which one of its layers uses, does not exist.`;
        collector.addNote({ code, file, cause: 'no-file', missing: path, message }, isUsed);
      }
    }
  }
}
