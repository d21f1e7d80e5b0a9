import type { RedObject } from '../cr2w/red-object.js';
import type { TweakId } from '../tweakdb/tweak-id.js';
import { CLASSES, PLAYER_ID } from './layout.js';
import type { SavedArea, SavedOutfitPart } from './save.js';

const TWEAK_ID_BITS = 40;

const tweakIdIn = (owner: RedObject | undefined, field: string): TweakId =>
  Number(BigInt.asUintN(TWEAK_ID_BITS, owner?.bigint(field) ?? 0n));

/** The record of a `gameItemID`. Its other fields tell copies of an item apart. */
const itemIn = (owner: RedObject | undefined, field: string): TweakId =>
  tweakIdIn(owner?.object(field), 'id');

/** V's equipment, from the objects of the script systems. */
export function readEquipment(objects: readonly RedObject[]): SavedArea[] {
  const player = objects.find(
    (object) =>
      object.className === CLASSES.playerEquipment &&
      object.struct('ownerID').bigint('hash') === PLAYER_ID,
  );
  if (!player) return [];
  const areas = new Map<string, SavedArea>();
  for (const equipArea of player.struct('equipment').objects('equipAreas')) {
    const area = equipArea.string('areaType', 'Invalid');
    const item = itemIn(equipArea.objects('equipSlots')[equipArea.number('activeIndex')], 'itemID');
    if (item && !areas.has(area)) areas.set(area, { area, item, hidden: false });
  }
  for (const visuals of player.objects('clothingVisualsInfo')) {
    const area = visuals.string('areaType', 'Invalid');
    const visualItem = itemIn(visuals, 'visualItem');
    const hidden = visuals.bool('isHidden');
    if (!visualItem && !hidden) continue;
    areas.set(area, { area, ...areas.get(area), ...(visualItem && { visualItem }), hidden });
  }
  return [...areas.values()];
}

/** The outfit that EquipmentEx has V wear, if any. */
export function readOutfit(objects: readonly RedObject[]): SavedOutfitPart[] | undefined {
  const state = objects.find((object) => object.className === CLASSES.outfitState);
  if (!state?.bool('active') || state.bool('disabled')) return undefined;
  return state
    .objects('parts')
    .map((part) => ({ item: itemIn(part, 'itemID'), slot: tweakIdIn(part, 'slotID') }))
    .filter((part) => part.item !== 0);
}
