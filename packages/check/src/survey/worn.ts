import type { AppearanceDefinition, Entity, Mesh, MeshChunk } from '@v/formats';
import type { Game, Geometry, ResolvedComponent } from '@v/resolver';
import { groupBy, ifReadable, type ItemLook, type MeshUse } from '@v/resolver/internal';
import { drawnChunks } from '../geometry.js';
import type { OwnMesh } from './own-meshes.js';

/** An `.app` definition that some look selects. */
export interface WornDefinition {
  readonly app: string;
  readonly definition: AppearanceDefinition;
  readonly looks: readonly ItemLook[];
  /** Its part entities, by path. */
  readonly parts: ReadonlyMap<string, Entity>;
  /** No part is missing. */
  readonly isComplete: boolean;
}

/** A component with one mesh and appearance, and the looks that draw it. */
export interface WornComponent {
  readonly component: ResolvedComponent;
  readonly geometry: Geometry;
  /** Present when the mesh is the mod's. */
  readonly own?: OwnMesh;
  readonly looks: readonly ItemLook[];
}

/** A component with one of the mod's meshes and one mask, in all of its appearances. */
export interface WornMesh extends WornComponent {
  readonly mesh: Mesh;
  /** Those that its mask leaves to draw. */
  readonly chunks: readonly MeshChunk[];
}

export async function wornDefinitions(
  { resources }: Game,
  all: readonly ItemLook[],
): Promise<WornDefinition[]> {
  const worn: WornDefinition[] = [];
  for (const [definition, looks] of groupBy(all, (look) => look.definition)) {
    if (!definition) continue;
    const parts = new Map<string, Entity>();
    for (const path of definition.partsValues) {
      const entity = await ifReadable(resources.entity(path));
      if (entity) parts.set(path, entity);
    }
    const isComplete = definition.partsValues.every((path) => parts.has(path));
    worn.push({ app: looks[0].app ?? '', definition, looks, parts, isComplete });
  }
  return worn;
}

const meshKey = ({ data, source, geometry, chunkMask }: ResolvedComponent): string =>
  [data.file, source.name, geometry, chunkMask].join('\n');

export async function wornComponents(
  { resources }: Game,
  uses: readonly MeshUse[],
  meshes: readonly OwnMesh[],
): Promise<WornComponent[]> {
  const byPath = new Map(meshes.map((mesh) => [mesh.path, mesh]));
  const groups = groupBy(uses, ({ component }) => meshKey(component) + component.meshAppearance);
  return Promise.all(
    Array.from(groups.values(), async (group) => {
      const [{ component }] = group;
      return {
        component,
        geometry: await resources.geometry(component.geometry),
        own: byPath.get(component.geometry),
        looks: group.map(({ look }) => look),
      };
    }),
  );
}

export const wornMeshes = (worn: readonly WornComponent[]): WornMesh[] =>
  [...groupBy(worn, ({ component }) => meshKey(component)).values()].flatMap((colours) => {
    const [{ own, component }] = colours;
    if (!own) return [];
    const looks = colours.flatMap((one) => one.looks);
    const chunks = drawnChunks(own.mesh, component.chunkMask);
    return { ...colours[0], looks, mesh: own.mesh, chunks };
  });
