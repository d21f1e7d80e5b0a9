import type { ArmCyberware } from '@v/body-plan';
import type { TweakId } from '@v/formats';
import type { Context } from '../context.js';
import type { TweakRecord } from '../tweaks/tweaks.js';
import { nameOf } from './item-record.js';

/** A record, its `holsteredItem`, and the creator group that that one names. */
export function followArms(context: Context, id: TweakId): ArmCyberware {
  const { tweaks } = context.install;
  const record = tweaks.record(id);
  const holstered = record?.get('holsteredItem', 'record');
  return {
    id: nameOf(context, record ?? { id }),
    holsteredItem: holstered && nameOf(context, holstered),
    appearanceName: holstered && tweaks.record(holstered.id)?.get('appearanceName', 'name'),
  };
}

/** Every record with a `holsteredItem`: the best known first, then the game's, then the mods'. */
export function armRecords({ install: { tweaks }, constants }: Context): TweakRecord[] {
  return [
    ...constants.armCyberware,
    ...tweaks.idsOfType('WeaponItem'),
    ...tweaks.tweakedIds(),
  ].flatMap((id) => {
    const record = tweaks.record(id);
    return record?.get('holsteredItem', 'record') ? record : [];
  });
}
