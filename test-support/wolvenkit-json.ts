import { readFileSync } from 'node:fs';
import { corpusFiles } from './corpus.js';

const J = 'streetpunkJacket';
const X = 'archive-xl';

/** Where the binaries lie, their names, and where their JSON lies. Equal names elsewhere are stale. */
const PAIRS = [
  [`${J}/at-b9416af`, 'b4_streetpunkjacket_base_body\\.mesh', `${J}/source/raw`],
  [`${J}/at-b4bfc6f`, 'b4_streetpunkjacket_logo_base_body\\.mesh', `${J}/at-ab53c6c`],
  [`${X}/at-b326650`, 'heb_pwa_brows(_patch\\.mesh|__01\\.\\w+)', `${X}/at-133c59e`],
  [`${J}/at-2767dc9`, 'b4_streetpunkjacket\\.(app|ent)', `${J}/at-d22d06e`],
  [`${J}/at-d22d06e`, 'b4_streetpunkjacket_logo\\.(app|ent)', `${J}/source/raw`],
  ['Ghostline/source/archive', 'patch\\.app', 'Ghostline/source/raw'],
  [
    `${J}/source/archive`,
    '\\w+(_root_entity\\.ent|\\.csv|\\.mi|\\.mlmask|_cuffs\\.mlsetup)',
    `${J}/source/raw`,
  ],
  [`${X}/at-b326650`, 'hel_p[mw]a\\.mi', `${X}/bundle`],
  ['luxCrystals/source/archive', 'b4_luxcrystals_chromered\\.mlsetup', 'luxCrystals/source/raw'],
  [`${J}/at-2767dc9`, 'b4logo_[dn]01jacketsize\\.xbm', `${J}/source/raw`],
  [`${J}/at-752a1f9`, 'preview_icons_1080\\.xbm', `${J}/at-d22d06e`],
  ['kidnapping-quest/at-abb5e51', 'mitch\\.anims', 'kidnapping-quest/source/raw'],
];

const under = (folder, name) => corpusFiles(new RegExp(`${folder}/(.*/)?${name}$`, 'i'));

/** The corpus's binaries whose path matches, each with the path of WolvenKit's JSON of it. */
export const jsonOracles = (pattern = /./) =>
  PAIRS.flatMap(([folder, name, jsonFolder]) =>
    under(folder, name)
      .filter((path) => pattern.test(path))
      .flatMap((path) => {
        const name = path.split('/').at(-1);
        return under(jsonFolder, `${name}\\.json`).map((json) => ({ name, path, json }));
      }),
  );

export const readRootChunk = (path) => JSON.parse(readFileSync(path, 'utf8').trim()).Data.RootChunk;
