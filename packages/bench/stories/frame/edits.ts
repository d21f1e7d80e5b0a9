import type { MaterialValue, MeshChunk } from '@v/formats';
import type { FigurePartAssets } from '@v/rig';
import { type Edit, type Loaded, partOf } from './shot.js';
import { literal } from './snippet.js';

/** Replaces an owner's first part. Its keys change too, since builders and viewers cache by them. */
function editPart<Field extends 'mesh' | 'materials'>(
  owner: string,
  field: Field,
  code: string,
  change: (part: FigurePartAssets) => FigurePartAssets[Field],
): Edit {
  return {
    code: `{
  const owner = ${literal(owner)};
  const { id } = plan.parts.find((part) => part.owner === owner);
  const part = assets.parts.get(id);
  ${code}
  const parts = new Map(assets.parts).set(id, { ...part, ${field} });
  assets = { ...assets, parts };
}`,
    apply(loaded) {
      const { assets } = loaded;
      const { id } = partOf(loaded, owner);
      const part = assets.parts.get(id)!;
      const meshKey = field === 'mesh' ? part.meshKey + code : part.meshKey;
      const edited = { ...part, [field]: change(part), key: part.key + code, meshKey };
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
  const source = `const chunks = part.mesh.chunks.map((chunk) => ({
    ...chunk,
    ${code},
  }));
  const mesh = { ...part.mesh, chunks };`;
  return editPart(owner, 'mesh', source, ({ mesh }) => ({
    ...mesh,
    chunks: mesh.chunks.map((chunk) => ({ ...chunk, ...change(chunk) })),
  }));
}

/** Sets parameters on every material of a part, as an `.mi` nearer the mesh would. */
export function editMaterials(owner: string, values: Record<string, MaterialValue>): Edit {
  const source = `const values = ${literal(values, 20, '  ')};
  const materials = part.materials.map((material) => ({
    ...material,
    values: { ...material.values, ...values },
  }));`;
  return editPart(owner, 'materials', source, ({ materials }) =>
    materials.map((one) => one && { ...one, values: { ...one.values, ...values } }),
  );
}

/** Drops the parts with these censorship roles, as a file that fails to load would. */
export function loseParts(roles: readonly string[]): Edit {
  return {
    code: `{
  const parts = new Map(assets.parts);
  for (const { id, censor } of plan.parts.concat(plan.standby)) {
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
