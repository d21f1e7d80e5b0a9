import { hasChunk, type Part, type Plan } from '@v/body-plan';
import type { Material, Mesh } from '@v/formats';
import { isFinest } from '@v/formats/internal';
import { findSlot } from '../appearance/mount.js';
import type { PartData } from '../appearance/resolved-component.js';
import { cancelPoint } from '../cancel-point.js';
import type { Context } from '../context.js';
import { openPlayer } from '../creator/player.js';
import type { LoadOptions, ResolvedPlan } from '../game-types.js';
import { resolveMaterials } from '../materials/resolve-materials.js';
import { type Note, uniqueNotes } from '../notes.js';
import { digest } from '../resources/resources.js';
import { Tracer } from '../tracer.js';
import type { Assets, Attachment, LoadedResource, PartAssets } from './assets.js';
import { loadAnimation } from './load-animation.js';
import { type LoadedMesh, loadMesh } from './load-mesh.js';
import { loadResources } from './load-resources.js';

export interface LoadedPart {
  /** Absent when the part is lost; the last note then says why. */
  readonly assets?: PartAssets;
  readonly resources: ReadonlyMap<string, LoadedResource>;
  readonly notes: readonly Note[];
}

interface PartExtras {
  readonly attachment?: Attachment;
  /** For a chunk that has no material. */
  readonly fallback?: Material | null;
  readonly signal?: AbortSignal;
}

async function attachmentOf(
  context: Context,
  { gender }: Plan,
  part: Part,
): Promise<Attachment | undefined> {
  const mount = (part.data as PartData | undefined)?.mount;
  if (!mount) return undefined;
  const { bone, slotName, placements, scale } = mount;
  const player =
    bone === undefined && slotName ? (await openPlayer(context, gender)).entity : undefined;
  const slot = findSlot(player?.components ?? [], mount);
  const outer = slot ? [{ position: slot.position, orientation: slot.orientation }] : [];
  return { bone: bone ?? slot?.boneName ?? slotName, placements: [...outer, ...placements], scale };
}

const resourcesOf = (material: Material | null): string[] =>
  Object.values(material?.values ?? {}).flatMap(
    ({ type, value }) => (type === 'resource' && value) || [],
  );

const MATERIAL_FAULTS: readonly Note['code'][] = [
  'chunk-material-missing',
  'material-index-wrong',
  'dynamic-material-broken',
  'material-resource-wrong',
];

export const isMaterialFault = (code: Note['code']): boolean => MATERIAL_FAULTS.includes(code);

/** What the reader of a part's mesh dropped or could not use. */
export const readerNotes = ({ notes = [] }: Mesh, { id }: Part, file: string): Note[] =>
  notes.map((note) => ({ ...note, part: id, file }));

/** Why a cover would not hide what it is there to hide, if there is any reason to doubt it. */
function coverFault(
  part: Part,
  { mesh, materials }: PartAssets,
  notes: readonly Note[],
): string | undefined {
  const drawn = mesh.chunks.flatMap((chunk, index) =>
    isFinest(chunk) && chunk.indices.length > 0 && hasChunk(part.chunkMask, index) ? index : [],
  );
  if (drawn.length === 0) return 'it has no chunk to draw';
  if (drawn.some((index) => !materials[index])) return 'one of its chunks has no material';
  return notes.some(({ code }) => isMaterialFault(code) || code === 'resource-broken')
    ? 'its material is incomplete'
    : undefined;
}

/** Gives a loaded mesh the materials, and their resources, of `part`'s geometry and appearance. */
export async function withMaterials(
  context: Context,
  loaded: LoadedMesh,
  part: Part | undefined,
  { attachment, fallback = null, signal }: PartExtras,
): Promise<LoadedPart & { readonly assets: PartAssets }> {
  const { resources } = context;
  const tracer = new Tracer(part?.id);
  const resolved = part && (await resolveMaterials(context, part.geometry, part.meshAppearance));
  const { materials: listed = [], embedded = new Map(), notes = [] } = resolved ?? {};
  for (const { message, ...fault } of notes) tracer.note(fault, message);
  const used = await loadResources(
    resources,
    listed.flatMap(resourcesOf),
    embedded,
    tracer,
    signal,
  );
  const key = digest([
    loaded.meshKey,
    resolved?.key ?? '',
    ...Array.from(used.values(), (resource) => resource.key),
    JSON.stringify([attachment, fallback]),
  ]);
  const assets = await resources.cache.get(`part ${key}`, async () => {
    const materials = loaded.mesh.chunks.map((_, index) => listed[index] ?? fallback);
    return { key, ...loaded, materials, attachment };
  });
  return { assets, resources: used, notes: tracer.notes };
}

async function loadPart(
  context: Context,
  plan: Plan,
  part: Part,
  signal?: AbortSignal,
): Promise<LoadedPart> {
  const tracer = new Tracer(part.id);
  const mesh = await tracer.open('mesh', part.geometry, { code: 'mesh-missing' }, (path) =>
    loadMesh(context.resources, path),
  );
  if (!mesh) return { resources: new Map(), notes: tracer.notes };
  const attachment = await attachmentOf(context, plan, part);
  const loaded = await withMaterials(context, mesh, part, { attachment, signal });
  const fault = part.censor === 'cover' && coverFault(part, loaded.assets, loaded.notes);
  const notes = [...readerNotes(mesh.mesh, part, part.geometry), ...loaded.notes];
  if (!fault) return { ...loaded, notes };
  tracer.note({ code: 'cover-lost', file: part.geometry }, `The cover cannot be drawn: ${fault}.`);
  return { resources: new Map(), notes: [...notes, ...tracer.notes] };
}

/** Loads parts one by one, so that a cancel takes hold soon, and gathers them as `Assets`. */
export async function gatherAssets(
  parts: readonly Part[],
  load: (part: Part) => Promise<LoadedPart>,
  { signal, onProgress }: LoadOptions,
): Promise<Omit<Assets, 'notes'> & { readonly notes: Note[] }> {
  const assets = {
    parts: new Map<string, PartAssets>(),
    lost: new Map<string, string>(),
    resources: new Map<string, LoadedResource>(),
    notes: [] as Note[],
  };
  const mayCancel = cancelPoint(signal);
  for (const [index, part] of parts.entries()) {
    await mayCancel();
    const loaded = await load(part);
    if (loaded.assets) assets.parts.set(part.id, loaded.assets);
    else assets.lost.set(part.id, loaded.notes.at(-1)?.message ?? '');
    for (const [path, resource] of loaded.resources) assets.resources.set(path, resource);
    assets.notes.push(...loaded.notes);
    onProgress?.({ done: index + 1, total: parts.length });
  }
  signal?.throwIfAborted();
  return assets;
}

/** A plan's parts, its censored twins and what moves them. */
export function loadPlan(
  context: Context,
  plan: Plan & Partial<ResolvedPlan>,
  options: LoadOptions,
): Promise<Assets> {
  return context.resources.cache.trimAfter(async () => {
    const load = (part: Part): Promise<LoadedPart> => loadPart(context, plan, part, options.signal);
    const assets = await gatherAssets([...plan.parts, ...plan.standby], load, options);
    const tracer = new Tracer(undefined, assets.notes);
    const animation = await loadAnimation(context, { ...plan, rigs: plan.rigs ?? [] }, tracer);
    // Many parts share a missing file, and the plan has told of some faults already.
    const faultOf = (note: Note): string =>
      JSON.stringify(
        Object.entries(note)
          .filter(([key]) => key !== 'part')
          .sort(),
      );
    const told = new Set(assets.notes.length > 0 ? plan.notes.map(faultOf) : []);
    const notes = uniqueNotes(assets.notes).filter(
      (note) => told.size < told.add(faultOf(note)).size,
    );
    return { ...assets, animation, notes };
  });
}
