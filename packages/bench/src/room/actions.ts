// What the room's buttons do that takes more than a change of state.
import type { SampleModName } from '@v/sample';
import type { Added, Catalog, DroppedFile, SourceInfo, SourceKind } from '../engine/api.js';
import { withModOn } from '../engine/opening-outfit.js';
import { download } from './browser-files.js';
import { CHOOSING, type Desk, type TabId } from './desk.js';
import { FOLLOW_SAVE } from './dressing.js';
import { JOBS } from './jobs.js';
import type { Room } from './room.js';
import { openingState, type RoomState } from './state.js';

const PICTURE_HEIGHT = 2000;

const hasItems = ({ items }: Catalog, { kind, name }: SourceInfo): boolean =>
  kind === 'mod' && items.some(({ mod }) => mod === name);

/** Runs a change to the engine's files. `act` gives the state that shows its outcome. */
function changeFiles(room: Room, act: () => Promise<Partial<RoomState>>): Promise<void> {
  return room.attempt(async () => {
    const { catalog: before, items } = room;
    room.filesRevision++;
    const change = await act();
    const wear = change.wear ?? room.state.wear;
    if (before?.made?.file && !room.catalog?.made) {
      const lost = `The files have changed, so ${before.made.file} (${JOBS[before.made.order.job].name.toLowerCase()}) is gone from the room.`;
      room.report({ remarks: [...room.remarks, lost] });
    }
    await room.redress({
      ...change,
      wear: wear.filter((record) => room.items.has(record) || !items.has(record)),
    });
  });
}

/** A game or a save brings a whole V, so the mods' items go on after it. */
async function stateShowing(room: Room, sources: readonly SourceInfo[]): Promise<RoomState> {
  const catalog = room.catalog!;
  const has = (kind: SourceKind): boolean => sources.some((source) => source.kind === kind);
  const opening = has('game') && openingState(await room.engine.opening());
  let state = opening ? { ...FOLLOW_SAVE, ...opening } : room.state;
  if (has('save')) state = { ...state, ...FOLLOW_SAVE };
  for (const source of sources) {
    // V's own body would hide a loose one.
    if (source.kind === 'loose' && source.isBody) state = { ...state, looseOnly: true };
    if (!hasItems(catalog, source)) continue;
    const wear = withModOn(state.wear, catalog.items, source.name);
    state = { ...state, wear, looseOnly: false, headOnly: false };
  }
  return state;
}

function tabShowing(desk: Desk, sources: readonly SourceInfo[]): TabId {
  const catalog = desk.room.catalog!;
  const mods = catalog.sources.filter(({ kind }) => kind === 'mod');
  if (sources.some(({ options }) => options)) return 'files';
  const completesPair =
    sources.some((source) => source.kind === 'mod' && source.isBody) &&
    mods.some((mod) => hasItems(catalog, mod));
  if (completesPair || desk.tabHistory.find((tab) => CHOOSING.includes(tab)) === 'make')
    return 'make';
  return sources.some((source) => hasItems(catalog, source)) ? 'wardrobe' : 'files';
}

/** Mounts something, and shows what it brought: a mod's own items, a save's V, the meshes. */
function add(desk: Desk, mount: () => Promise<Added>): Promise<void> {
  const { room } = desk;
  return changeFiles(room, async () => {
    const { sources, refused, remarks } = await mount();
    room.report({ problems: refused, remarks });
    const catalog = await room.readCatalog();
    if (sources.length === 0) return {};
    const clothes = sources.findLast((source) => hasItems(catalog, source));
    if (clothes) desk.itemList.showMod(clothes.name);
    desk.openTab(tabShowing(desk, sources));
    return stateShowing(room, sources);
  });
}

export const addFiles = (
  desk: Desk,
  files: DroppedFile[] | Promise<DroppedFile[]>,
): Promise<void> => add(desk, async () => desk.room.engine.add(await files));

export const addSampleMods = (desk: Desk, names: readonly SampleModName[]): Promise<void> =>
  add(desk, () => desk.room.engine.addSampleMods(names));

export const chooseOptions = (
  desk: Desk,
  { id }: SourceInfo,
  names: readonly string[],
): Promise<void> => add(desk, () => desk.room.engine.chooseOptions(id, names));

export function removeSource({ room }: Desk, { id }: SourceInfo): Promise<void> {
  return changeFiles(room, async () => {
    await room.engine.remove(id);
    room.report({ remarks: [] });
    const { sources } = await room.readCatalog();
    return { looseOnly: room.state.looseOnly && sources.some(({ kind }) => kind === 'loose') };
  });
}

export const pause = (room: Room): Promise<void> =>
  room.set({ playing: false, seconds: room.picture.poseOf(room.state).seconds });

/** Saves what was chosen, once it is drawn. */
function save(room: Room, name: string, make: () => Promise<Blob | Uint8Array>): Promise<void> {
  return room.attempt(async () => {
    await room.settle();
    if (room.isBehind) throw new Error(`${name} was not saved: V could not be drawn as chosen.`);
    download(name, await make());
  });
}

/** The picture as it is framed, at a size fit for a mod's page. */
export const savePng = ({ room }: Desk): Promise<void> =>
  save(room, 'v.png', () => room.picture.snapshot(PICTURE_HEIGHT));

export const saveGlb = ({ room }: Desk): Promise<void> =>
  save(room, 'v.glb', async () => {
    const pose = room.picture.poseOf(room.state);
    return (await room.engine.exportGlb(room.shown!.look, pose)).bytes;
  });
