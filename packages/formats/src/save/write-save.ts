import { ByteWriter } from '../bytes/byte-writer.js';
import { node, type RedNode, type RedProperty } from '../cr2w/red-node.js';
import { writePackage } from '../cr2w/write-package.js';
import type { TweakId } from '../tweakdb/tweak-id.js';
import { CHUNK_ROW_BYTES, CLASSES, MAGIC, NODES, PLAYER_ID } from './layout.js';
import type { Save, SavedArea, SavedCensorship, SavedCreator, SavedOutfitPart } from './save.js';

export type SaveDraft = Pick<Save, 'creator' | 'equipment' | 'wardrobeSet' | 'outfit'>;

/** As game 2.31 writes them. */
const VERSIONS = { save: 269, game: 2310, archive: 195 };
const NO_WARDROBE_SET = 8;
const NO_NODE = -1;

function writeCreator(out: ByteWriter, creator: SavedCreator): void {
  const censorship = ({ censorFlags, censorAction }: SavedCensorship): ByteWriter =>
    out.u32(censorFlags).u32(Number(censorAction === 'deactivate'));
  out.u8(1).u32(0).u32(creator.presetVersion);
  out.u8(Number(creator.gender === 'male')).u8(Number(creator.voice === 'male'));
  for (const groups of [creator.head, creator.arms, creator.body]) {
    out.u32(groups.length);
    for (const { name, appearances, morphs } of groups) {
      out.vstring(name).u32(appearances.length);
      for (const appearance of appearances) {
        out.u64(appearance.app).vstring(appearance.definition).vstring(appearance.option);
        censorship(appearance);
      }
      out.u32(morphs.length);
      for (const morph of morphs) {
        out.vstring(morph.region).vstring(morph.target);
        censorship(morph);
      }
    }
  }
  out.u32(creator.perspectives.length);
  for (const { name, fpp, tpp } of creator.perspectives)
    out.vstring(name).vstring(fpp).vstring(tpp);
  out.vlq(creator.tags.length);
  for (const tag of creator.tags) out.vstring(tag);
}

const itemId = (id: TweakId | undefined): RedProperty =>
  id ? node('gameItemID', { id: ['TweakDBID', BigInt(id)] }) : undefined;

function equipmentSystem(areas: readonly SavedArea[]): RedNode {
  const equipAreas = areas.map(({ area, item }) =>
    node('gameSEquipArea', {
      areaType: ['gamedataEquipmentArea', area],
      equipSlots: ['array:gameSEquipSlot', [node('gameSEquipSlot', { itemID: itemId(item) })]],
    }),
  );
  const visuals = areas.map(({ area, hidden, visualItem }) =>
    node('gameSSlotVisualInfo', {
      areaType: ['gamedataEquipmentArea', area],
      isHidden: ['Bool', hidden || undefined],
      visualItem: itemId(visualItem),
    }),
  );
  const player = node(CLASSES.playerEquipment, {
    ownerID: node('entEntityID', { hash: ['Uint64', PLAYER_ID] }),
    equipment: node('gameSLoadout', { equipAreas: ['array:gameSEquipArea', equipAreas] }),
    clothingVisualsInfo: ['array:gameSSlotVisualInfo', visuals],
  });
  return node('EquipmentSystem', { ownerData: [`array:handle:${player.className}`, [player]] });
}

function outfitSystem(outfit: readonly SavedOutfitPart[]): RedNode {
  const parts = outfit.map(({ item, slot }) =>
    node('EquipmentEx.OutfitPart', { itemID: itemId(item), slotID: ['TweakDBID', BigInt(slot)] }),
  );
  const state = node(CLASSES.outfitState, {
    active: ['Bool', true],
    parts: ['array:handle:EquipmentEx.OutfitPart', parts],
  });
  return node('EquipmentEx.OutfitSystem', { state: [`handle:${state.className}`, state] });
}

/** Writes a `sav.dat` that holds V's looks and nothing else. The game cannot load it. */
export function writeSave({ creator, equipment, wardrobeSet, outfit }: SaveDraft): Uint8Array {
  const systems = [equipmentSystem(equipment), ...(outfit ? [outfitSystem(outfit)] : [])];
  const scripts = writePackage(systems, { ids: 'script' });
  const out = new ByteWriter().text(MAGIC.header).u32(VERSIONS.save).u32(VERSIONS.game);
  out.vstring('').u64(0).u32(VERSIONS.archive).text(MAGIC.chunkTable).u32(1);
  const chunkRow = out.reserve(CHUNK_ROW_BYTES);
  const chunkStart = out.length;

  const nodes: [string, () => unknown][] = [
    [NODES.creator, () => writeCreator(out, creator)],
    [NODES.scripts, () => out.u32(scripts.length).bytes(scripts)],
    // No set is listed: what the active one shows is in the equipment's overrides.
    [NODES.wardrobe, () => out.u8(0).u32(wardrobeSet ?? NO_WARDROBE_SET)],
  ];
  const table = new ByteWriter().text(MAGIC.nodeTable).vlq(nodes.length);
  nodes.forEach(([name, write], id) => {
    const start = out.length;
    out.u32(id);
    write();
    const next = id + 1 < nodes.length ? id + 1 : NO_NODE;
    table
      .vstring(name)
      .u32(next)
      .u32(NO_NODE)
      .u32(start)
      .u32(out.length - start);
  });

  const tableStart = out.length;
  const size = tableStart - chunkStart;
  out
    .setU32(chunkRow, chunkStart)
    .setU32(chunkRow + 4, size)
    .setU32(chunkRow + 8, size);
  return out.bytes(table.finish()).u32(tableStart).text(MAGIC.footer).finish();
}
