import { CLOTHING_NAMES } from './clothing-names.js';
import { tweakId, type TweakId } from './tweak-id.js';

/** Iconic clothes are crafted into better tiers, whose records add these to the name. */
const TIERS = ['', '_Epic', '_Legendary'];

let namesById: ReadonlyMap<TweakId, string> | undefined;

/** The name of one of the game's own clothing records, which `tweakdb.bin` holds only as a hash. */
export function gameRecordName(id: TweakId): string | undefined {
  namesById ??= new Map(
    CLOTHING_NAMES.trim()
      .split(/\s+/)
      .flatMap((name) => TIERS.map((tier) => name + tier))
      .map((name) => [tweakId(name), name]),
  );
  return namesById.get(id);
}
