import type { MaterialValue, MeshChunk, PartAssets } from '@v/formats';
import { type Edit, type Loaded, partOf } from './shot.js';
import { literal } from './snippet.js';

/** Replaces an owner's first part. Its keys change too, since builders and viewers cache by them. */
function editPart(
  owner: string,
  fields: string,
  change: (part: PartAssets) => Partial<PartAssets>,
): Edit {
  return {
    code: `{
  const { id } = plan.parts.find((part) => part.owner === ${literal(owner)});
  const part = assets.parts.get(id);
  const edited = { ...part, ${fields} };
  assets = { ...assets, parts: new Map(assets.parts).set(id, edited) };
}`,
    apply(loaded) {
      const { assets } = loaded;
      const { id } = partOf(loaded, owner);
      const part = assets.parts.get(id)!;
      const changed = change(part);
      const meshKey = changed.mesh ? part.meshKey + fields : part.meshKey;
      const edited = { ...part, ...changed, key: part.key + fields, meshKey };
      return { assets: { ...assets, parts: new Map(assets.parts).set(id, edited) } };
    },
  };
}

/** Changes every chunk of a mesh. `code` is what `change` returns, as source. */
export function editChunks(
  owner: string,
  code: string,
  change: (chunk: MeshChunk) => Partial<MeshChunk>,
): Edit {
  const fields = `mesh: { ...part.mesh, chunks: part.mesh.chunks.map((chunk) => ({
    ...chunk,
    ${code},
  })) }`;
  return editPart(owner, fields, ({ mesh }) => ({
    mesh: { ...mesh, chunks: mesh.chunks.map((chunk) => ({ ...chunk, ...change(chunk) })) },
  }));
}

/** Sets parameters on every material of a part, as an `.mi` nearer the mesh would. */
export function editMaterials(owner: string, values: Record<string, MaterialValue>): Edit {
  const lines = Object.entries(values).map(([name, value]) => `${name}: ${literal(value)},`);
  const fields = `materials: part.materials.map((material) => ({
    ...material,
    values: {
      ...material.values,
      ${lines.join('\n      ')}
    },
  }))`;
  return editPart(owner, fields, ({ materials }) => ({
    materials: materials.map((one) => one && { ...one, values: { ...one.values, ...values } }),
  }));
}

/** Drops the parts with these censorship roles, as a file that fails to load would. */
export function loseParts(roles: readonly string[]): Edit {
  return {
    code: `{
  const parts = new Map(assets.parts);
  for (const { id, censor } of [...plan.parts, ...plan.standby]) {
    if (${literal(roles)}.includes(censor)) parts.delete(id);
  }
  assets = { ...assets, parts };
}`,
    apply({ plan, assets }) {
      const parts = new Map(assets.parts);
      for (const { id, censor } of [...plan.parts, ...plan.standby]) {
        if (censor && roles.includes(censor)) parts.delete(id);
      }
      return { assets: { ...assets, parts } };
    },
  };
}

export function together(...edits: readonly Edit[]): Edit {
  return {
    code: edits.map(({ code }) => code).join('\n'),
    apply: (loaded) =>
      edits.reduce((sofar: Loaded, edit) => ({ ...sofar, ...edit.apply(sofar) }), loaded),
  };
}
