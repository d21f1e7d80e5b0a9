// What the room's buttons do that takes more than a change of state.
import type { DroppedFile, SourceInfo } from '../engine/api.js';
import { download } from './browser-files.js';
import { FOLLOW_SAVE, putOn } from './dressing.js';
import type { Desk } from './desk.js';
import { openingState, type RoomState } from './state.js';

const PICTURE_HEIGHT = 2000;

/** Mounts the files, and shows what they brought: a mod's first item, a save's V, the meshes. */
export function addFiles(desk: Desk, files: DroppedFile[] | Promise<DroppedFile[]>): Promise<void> {
  const { room } = desk;
  return room.attempt(async () => {
    const { sources, refused, bringsBody } = await room.engine.add(await files);
    room.report(refused);
    if (sources.length === 0) return;
    const { items } = await room.readCatalog();
    let state: RoomState = room.state;
    for (const { kind, name } of sources) {
      const own = kind === 'mod' ? items.filter((item) => item.mod === name) : [];
      if (kind === 'game') state = { ...FOLLOW_SAVE, ...openingState(await room.engine.opening()) };
      if (kind === 'save') state = { ...state, ...FOLLOW_SAVE };
      if (kind === 'loose') state = { ...state, looseOnly: state.looseOnly || bringsBody };
      if (own.length > 0 && !own.some(({ record }) => state.wear.includes(record))) {
        state = { ...state, ...putOn(state, room.items, own[0]) };
      }
      if (own.length > 0) desk.itemList.showMod(name);
      desk.openTab(own.length > 0 ? 'wardrobe' : 'files');
    }
    await room.redress(state);
  });
}

export function removeSource({ room }: Desk, { id }: SourceInfo): Promise<void> {
  return room.attempt(async () => {
    const before = room.items;
    await room.engine.remove(id!);
    const { sources } = await room.readCatalog();
    await room.redress({
      wear: room.state.wear.filter((record) => room.items.has(record) || !before.has(record)),
      looseOnly: room.state.looseOnly && sources.some(({ kind }) => kind === 'loose'),
    });
  });
}

/** The picture as it is framed, at a size fit for a mod's page. */
export function savePng({ room }: Desk): Promise<void> {
  return room.attempt(async () => {
    download('v.png', await room.picture.snapshot(PICTURE_HEIGHT));
  });
}

export function saveGlb({ room }: Desk): Promise<void> {
  return room.attempt(async () => {
    const clip = room.picture.clipFor(room.state.pose)?.name ?? null;
    const { bytes } = await room.engine.exportGlb(room.shown!.look, clip);
    download('v.glb', new Blob([bytes as Uint8Array<ArrayBuffer>], { type: 'model/gltf-binary' }));
  });
}
