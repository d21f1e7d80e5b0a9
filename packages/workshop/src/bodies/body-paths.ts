import type { Gender } from '@v/body-plan';
import { depotHash } from '@v/formats';

const BODIES = 'base\\characters\\common\\player_base_bodies';

export const ARMS_FOLDER = 'arms_hq';

/** The feminine trunk has lifted feet of its own, and the game draws these instead when V is barefoot. */
export const FLAT_FEET = /^l0_000_pwa_base__cs_flat\./i;

/** The meshes that body mods replace. With no game to plan V from, these are all that is known. */
export const BODY_PATHS: Readonly<Record<Gender, readonly string[]>> = {
  female: [
    't0_000_pwa_base__full.mesh',
    `${ARMS_FOLDER}\\a0_000_pwa_base_hq__l.mesh`,
    `${ARMS_FOLDER}\\a0_000_pwa_base_hq__r.mesh`,
  ].map((name) => `${BODIES}\\player_female_average\\${name}`),
  male: [
    't0_000_pma_base__full.mesh',
    `${ARMS_FOLDER}\\a0_000_pma_base_hq__l.mesh`,
    `${ARMS_FOLDER}\\a0_000_pma_base_hq__r.mesh`,
  ].map((name) => `${BODIES}\\player_man_average\\${name}`),
};

/** Whether a mesh is V's own skin or face, at the game's path or under the game's name. */
export const isBodyPath = (path: string): boolean =>
  /\\[a-z]\w{1,2}_000_p[wm]a_(c_)?_?(base|morphs)[^\\]*$/.test(path) ||
  Object.values(BODY_PATHS)
    .flat()
    .some((known) => depotHash(known) === depotHash(path));
