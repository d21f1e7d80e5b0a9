import { readPackage } from '../cr2w/read-package.js';
import { FormatError } from '../errors.js';
import type { ReadOptions } from '../read-options.js';
import { NODES, WARDROBE_SET_COUNT } from './layout.js';
import { readCreatorNode } from './read-creator-node.js';
import { readEquipment, readOutfit } from './read-equipment.js';
import { SaveContainer } from './save-container.js';
import type { Save } from './save.js';

/**
 * Reads V's looks from a `sav.dat`. The creator's choices must be readable; equipment, wardrobe and
 * outfit each cost only themselves, and say why in `problems`.
 */
export function readSave(bytes: Uint8Array, options: ReadOptions = {}): Save {
  const container = new SaveContainer(bytes, options.file);
  const creatorNode = container.node(NODES.creator);
  const creator = creatorNode && readCreatorNode(creatorNode);
  if (!creator) throw new FormatError('unsupported', 'the save holds no creator choices', options);

  const problems: string[] = [];
  function part<Value>(what: string, read: () => Value): Value | undefined {
    try {
      return read();
    } catch (error) {
      if (!(error instanceof FormatError)) throw error;
      problems.push(`The save's ${what} cannot be read: ${error.reason}.`);
      return undefined;
    }
  }

  const objects = part('equipment', () => {
    const node = container.node(NODES.scripts);
    if (!node) throw new FormatError('corrupt', `it has no node ${NODES.scripts}`);
    return readPackage(node.bytes(node.u32()), { ...options, ids: 'script' }).objects;
  });
  const wardrobeSet = part('wardrobe', () => {
    // Saves from before the wardrobe existed have no such node.
    const node = container.node(NODES.wardrobe);
    // The sets come first, and the active one's number last.
    const active = node ? node.at(node.end - 4).u32() : WARDROBE_SET_COUNT;
    return active < WARDROBE_SET_COUNT ? active : undefined;
  });
  const outfit = part('EquipmentEx outfit', () => readOutfit(objects ?? []));
  return {
    saveVersion: container.saveVersion,
    gameVersion: container.gameVersion,
    creator,
    equipment: part('equipment', () => readEquipment(objects ?? [])) ?? [],
    ...(wardrobeSet !== undefined && { wardrobeSet }),
    ...(outfit && { outfit }),
    problems,
  };
}
