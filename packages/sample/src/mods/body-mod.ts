import { writeEntity } from '@v/formats/write';
import type { Gender } from '../catalogue-types.js';
import { addGeometry, playerFolder, type Resources } from '../install/sample-depot.js';
import { fuller } from '../mannequin/fuller.js';
import { reshapedMannequin } from '../mannequin/mannequin.js';
import type { Unpacked } from './mod.js';

/**
 * A fuller body, built as real body mods are: it replaces the game's meshes at their own paths,
 * declares a body type, and patches a component named `Body:<tag>` onto the player.
 */
export function bodyMod(gender: Gender, tag: string): Unpacked {
  const name = `${tag.toLowerCase()}_body`;
  const resources: Resources = new Map();
  const { body, firstPersonTorso, arms, flatFeet, cover, tattoo, scars } = reshapedMannequin(
    gender,
    fuller(gender),
  );
  for (const part of [body, firstPersonTorso, ...arms, flatFeet, cover, tattoo, scars]) {
    if (part) addGeometry(resources, playerFolder(gender), gender, part);
  }
  const marker = `${name}\\body_tag.ent`;
  const components = [{ name: `Body:${tag}`, id: 2n, className: 'entMeshComponent' }];
  resources.set(marker, writeEntity({ components }));
  const archive = `archive/pc/mod/${name}.archive`;
  return {
    archives: { [archive]: resources },
    texts: {
      [`${archive}.xl`]: `player:
  bodyTypes: [${tag}]
resource:
  patch:
    ${marker}:
      - player_${gender === 'female' ? 'wa' : 'ma'}.ent
`,
    },
  };
}
