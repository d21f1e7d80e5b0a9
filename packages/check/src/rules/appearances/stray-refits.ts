import { BASE_BODY_TAG, ModFiles } from '@v/resolver/internal';
import type { Survey } from '../../survey/survey.js';
import { fileName } from '../../words.js';
import type { Fault } from '../rule.js';

/** An add-on's meshes that are named as refits of a given mod's, and lie where no item looks. */
export async function* strayRefits({
  game,
  files,
  meshes,
  missingFiles,
}: Survey): AsyncIterable<Fault> {
  const unused = meshes.filter(({ path, isUsed }) => !isUsed && missingFiles.isUnused(path));
  if (!files.isAddOn || unused.length === 0) return;
  for (const mod of game.install.mods.filter((one) => one !== files.mod)) {
    for (const original of (await ModFiles.open(game, mod)).paths('mesh')) {
      const [before, after] = fileName(original).split(BASE_BODY_TAG);
      if (!before || after === undefined) continue;
      const folder = original.slice(0, -fileName(original).length);
      for (const { path: file } of unused) {
        const name = fileName(file);
        if (!name.startsWith(before) || !name.endsWith(after) || file === folder + name) continue;
        const message = `It is named as a refit of ${original}, and lies in another folder, so it never loads.`;
        yield { file, message, fix: `Move it into ${folder}.` };
      }
    }
  }
}
