import type { MaterialInstance, Mesh } from '@v/formats';
import { writeMesh, writeMorphTarget, type ComponentInput } from '@v/formats/write';
import { sampleLooks } from '../catalogue.js';
import type { Gender, SamplePart } from '../catalogue-types.js';
import { mainJoints } from '../mannequin/joints.js';
import { templatePath } from './templates.js';

export const GENDERS: readonly Gender[] = ['female', 'male'];

export const BODIES = 'base\\characters\\common\\player_base_bodies';

/** Where the game keeps one body's meshes, and so where body mods replace them. */
export const playerFolder = (gender: Gender): string =>
  `${BODIES}\\player_${gender === 'female' ? 'female' : 'man'}_average`;

/** Resources by depot path. A function is one that is slow to make, and is made when first read. */
export type Resources = Map<string, Uint8Array | (() => Uint8Array)>;

/** A mesh with the catalogue's materials inside it. */
export function writeWithMaterials(mesh: Mesh): Uint8Array {
  const names = new Set(mesh.appearances.flatMap(({ chunkMaterials }) => chunkMaterials));
  const materials = Array.from(names, (name): [string, MaterialInstance] => {
    const { template, masked, values } = sampleLooks().materials.get(name)!;
    return [
      name,
      { kind: 'instance', baseMaterial: templatePath(template), enableMask: masked, values },
    ];
  });
  return writeMesh(mesh, { materials: new Map(materials) });
}

/** Adds a part's geometry to `resources`, under `folder`, and gives the component that draws it. */
export function addGeometry(
  resources: Resources,
  folder: string,
  gender: Gender,
  part: SamplePart,
): ComponentInput {
  const { component: name, targets, rigidTo } = part;
  const baseMesh = `${folder}\\${part.file}.mesh`;
  const morphTarget = `${folder}\\${part.file}.morphtarget`;
  resources.set(baseMesh, () => writeWithMaterials(part.mesh()));
  if (targets.length > 0)
    resources.set(morphTarget, () => writeMorphTarget(part.mesh(), { baseMesh, targets }));
  const drawable = {
    geometry: targets.length > 0 ? morphTarget : baseMesh,
    meshAppearance: part.appearances[0],
  };
  if (!rigidTo) return { name, drawable: { ...drawable, skinning: 'root' } };
  // The vertices are in V's space, so the component steps back from its joint to V's origin.
  const [x, y, z] = mainJoints(gender).find((joint) => joint.name === rigidTo)!.position;
  return {
    name,
    drawable,
    className: 'entMeshComponent',
    parentTransform: { bindName: 'slots', slotName: rigidTo },
    localTransform: { position: [-x, -y, -z], orientation: [0, 0, 0, 1] },
  };
}
