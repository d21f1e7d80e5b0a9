import type { MaterialInstance } from '@v/formats';
import { toMaterial } from '@v/formats/internal';
import { ifReadable, memo } from '@v/resolver/internal';
import type { Survey } from '../../survey/survey.js';

export interface OwnMaterial {
  /** The `.mi`, or the mesh that holds it. */
  readonly file: string;
  /** Its entry's name, inside a mesh. */
  readonly entry?: string;
  readonly material: MaterialInstance;
  /** The paths that are flagged `Soft`. */
  readonly softPaths?: readonly string[];
  /** Something is known to draw it. */
  readonly isUsed: boolean;
}

const lists = new WeakMap<Survey, Promise<OwnMaterial[]>>();

async function list({
  game,
  files,
  meshes,
  missingFiles,
  materials: drawn,
}: Survey): Promise<OwnMaterial[]> {
  const materials: OwnMaterial[] = [];
  for (const file of files.paths('mi')) {
    const { material, softImports: softPaths } =
      (await ifReadable(game.resources.materialFile(file))) ?? {};
    if (material?.kind === 'instance')
      materials.push({ file, material, softPaths, isUsed: !missingFiles.isUnused(file) });
  }
  for (const { path: file, file: stored } of meshes) {
    for (const { name: entry, index, isLocal } of stored.kind === 'mesh'
      ? stored.materialEntries
      : []) {
      const read = async (): Promise<void> => {
        const root = stored.kind === 'mesh' && isLocal ? stored.localMaterial(index) : undefined;
        const material = root && toMaterial(root);
        if (material?.kind === 'instance')
          materials.push({
            file,
            entry,
            material,
            softPaths: root?.softImports,
            isUsed: drawn.entries.has(`${file} ${entry}`),
          });
      };
      await ifReadable(read());
    }
  }
  return materials;
}

/** Every material instance that the mod holds, as written. */
export const ownMaterials = (survey: Survey): Promise<OwnMaterial[]> =>
  memo(lists, survey, () => list(survey));

/** The paths that an instance names, by parameter. */
export const pathsOf = ({ baseMaterial, values }: MaterialInstance): [string, string][] => [
  ['baseMaterial', baseMaterial],
  ...Object.entries(values).flatMap(([name, { type, value }]): [string, string][] =>
    type === 'resource' ? [[name, value]] : [],
  ),
];
