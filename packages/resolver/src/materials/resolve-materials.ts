import type { Material, MaterialEntry } from '@v/formats';
import { toMaterial } from '@v/formats/internal';
import { pieceAttributes } from '../archive-xl/dynamic-name.js';
import { snakeCase } from '../archive-xl/substitution.js';
import { type Context, perGame } from '../context.js';
import { uniqueNotes } from '../notes.js';
import { type Geometry, type PatchedAppearance, openKind } from '../resources/geometry.js';
import { digest } from '../resources/resources.js';
import { Tracer } from '../tracer.js';
import {
  addEmbedded,
  type ChainStart,
  type ChainContext,
  type EmbeddedFiles,
  flattenChain,
} from './material-chain.js';
import { expandAppearance, findMeshAppearance } from './mesh-appearance.js';
import type { ResolvedMaterials } from './resolved-materials.js';

const CONTEXT_ENTRY = '@context';
const DEFAULT_TEMPLATE = '@material';
const MODEL_ATTRIBUTE = 'appearance_expansion_source';
/** Names that authors give a chunk to hide it. */
const BLANK = /^$|none|hidden|hide|invis|blank|empty/i;

/** One mesh's material entries, after `resource.fix`. */
interface MaterialTable {
  readonly path: string;
  readonly entries: ReadonlyMap<string, MaterialEntry>;
  /** `@context`, which counts only as the first entry. */
  readonly context?: MaterialEntry;
  leaf(entry: MaterialEntry): ChainStart['leaf'] | undefined;
}

async function openMaterialTable(
  path: string,
  { resources, embedded }: ChainContext,
): Promise<MaterialTable> {
  const file = await openKind(resources, path, 'mesh', 'all');
  addEmbedded(embedded, file.embedded, resources.keyOf(path));
  const names = resources.fixOf(path)?.names;
  const named = file.materialEntries.map(
    (entry) => [names?.get(entry.name) ?? entry.name, entry] as const,
  );
  return {
    path,
    entries: new Map(named.toReversed()),
    context: named.at(0)?.[0] === CONTEXT_ENTRY ? named[0][1] : undefined,
    leaf({ index, isLocal }) {
      const root = isLocal ? file.localMaterial(index) : undefined;
      return isLocal ? root && toMaterial(root) : file.externalMaterials[index] || undefined;
    },
  };
}

/** What the drawn mesh tells its templates: attributes, and parameters that beat their own. */
function readContext(
  table: MaterialTable,
  { resources }: ChainContext,
): NonNullable<ChainStart['dynamic']> {
  const leaf = table.context && table.leaf(table.context);
  const context = typeof leaf === 'object' ? leaf.values : Object.create(null);
  const own = Object.entries<Material['values'][string]>(context).flatMap(
    ([name, { type, value }]) => (type === 'name' ? [[name, value] as const] : []),
  );
  const fixed = resources.fixOf(table.path)?.context;
  const pairs = fixed?.size ? [...fixed] : own;
  return { context, attributes: new Map(pairs.map(([name, value]) => [snakeCase(name), value])) };
}

/** A chunk's material: the mesh's own entry, else the patch mesh's, else a template. */
function findStart(
  name: string,
  own: MaterialTable,
  source: MaterialTable,
  shared: NonNullable<ChainStart['dynamic']>,
  tracer: Tracer,
): ChainStart | undefined {
  const at = name.indexOf('@');
  const template = at < 0 ? DEFAULT_TEMPLATE : name.slice(at);
  const holder = [own, source].find(({ entries }) => entries.has(name));
  const table = holder ?? source;
  const entry = table.entries.get(holder ? name : template);
  const where = { file: table.path, field: 'materialEntries' };
  if (!entry) {
    const [code, missing] =
      at < 0
        ? (['chunk-material-missing', name] as const)
        : (['dynamic-material-broken', template] as const);
    const message = `${table.path} has no material "${missing}", so the chunks that use "${name}" are not drawn.`;
    if (!BLANK.test(name))
      tracer.missing({ code, ...where }, message, missing, table.entries.keys());
    return undefined;
  }
  tracer.step('material', name, {
    from: table.path,
    detail: holder ? undefined : `made from ${template}`,
  });
  const leaf = table.leaf(entry);
  if (!leaf) {
    const list = entry.isLocal ? 'local' : 'external';
    tracer.note(
      { code: 'material-index-wrong', ...where, entry: entry.name, index: entry.index },
      `The material "${entry.name}" is ${list} material ${entry.index}, which ${table.path} does not have.`,
    );
    return undefined;
  }
  if (holder) return { name, leaf, file: table.path };
  const pieces = pieceAttributes('material', at < 0 ? name : name.slice(0, at));
  const attributes = new Map([...shared.attributes, ...pieces]);
  return { name, leaf, file: table.path, dynamic: { ...shared, attributes } };
}

async function resolveAppearance(
  { appearances, chunks, baseTexture }: Geometry,
  mesh: string,
  written: PatchedAppearance,
  walk: ChainContext,
): Promise<Pick<ResolvedMaterials, 'names' | 'materials'>> {
  const { resources, tracer } = walk;
  const own = await openMaterialTable(mesh, walk);
  const shared = readContext(own, walk);
  const look = expandAppearance(written, appearances, shared.attributes.get(MODEL_ATTRIBUTE));
  if (
    look.chunkMaterials.length === 0 &&
    appearances.some((one) => one.chunkMaterials.length > 0) &&
    look.name !== 'default'
  ) {
    const message = `The appearance "${look.name}" of ${mesh} lists no materials, and the one that ArchiveXL fills it from lists none either.`;
    tracer.broken(
      { code: 'dynamic-material-broken', file: mesh, field: 'appearances' },
      { cause: 'empty' },
      message,
    );
  }
  const source = look.materialSource ? await openMaterialTable(look.materialSource, walk) : own;
  const names =
    chunks.length > 0 ? look.chunkMaterials.slice(0, chunks.length) : look.chunkMaterials;
  const byName = new Map<string, Material | null>();
  for (const name of new Set(names)) {
    const start = name === '' ? undefined : findStart(name, own, source, shared, tracer);
    const material = start ? await flattenChain(start, { ...walk, tracer: tracer.below() }) : null;
    if (
      material &&
      baseTexture &&
      material.values[baseTexture.parameter]?.type === 'resource' &&
      resources.exists(baseTexture.path)
    ) {
      const values = {
        ...material.values,
        [baseTexture.parameter]: { type: 'resource', value: baseTexture.path } as const,
      };
      byName.set(name, { ...material, values });
    } else byName.set(name, material);
  }
  return { names, materials: names.map((name) => byName.get(name) ?? null) };
}

/** From a mesh appearance to each chunk's flattened material. It never rejects. */
export async function followMaterials(
  { resources }: Context,
  path: string,
  appearance: string,
): Promise<ResolvedMaterials & { readonly embedded: EmbeddedFiles; readonly key: string }> {
  const tracer = new Tracer();
  const embedded: EmbeddedFiles = new Map();
  const resolved = await tracer.open('mesh', path, { code: 'mesh-missing' }, async () => {
    const geometry = await resources.geometry(path);
    const { mesh } = geometry;
    tracer.notes.push(...geometry.notes);
    if (mesh && mesh !== path) tracer.step('base mesh', mesh, { isPath: true });
    const look = findMeshAppearance(geometry, appearance, tracer, {
      file: mesh,
      field: 'appearances',
    });
    if (!look || !mesh) return undefined;
    const walk = { resources, embedded, tracer: tracer.below() };
    return { appearance: look.name, ...(await resolveAppearance(geometry, mesh, look, walk)) };
  });
  const key = digest([JSON.stringify(resolved?.materials ?? [])]);
  return {
    names: [],
    materials: [],
    ...resolved,
    key,
    embedded,
    notes: uniqueNotes(tracer.notes),
    trace: tracer.steps,
  };
}

/** `followMaterials`, remembered. */
export const resolveMaterials = perGame(followMaterials);
