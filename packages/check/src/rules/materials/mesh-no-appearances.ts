import { awaitsPatch } from '../../survey/route-notes.js';
import { hasBrokenXl } from '../registration/factories.js';
import { faultOf, type Rule } from '../rule.js';

export const meshNoAppearances: Rule = {
  code: 'mesh-no-appearances',
  severity: 'error',
  summary: 'A mesh that is drawn has no appearances, and no patch gives it any.',
  fix: 'List it under resource.patch in the .xl file, as a target of the mesh that has the materials.',
  *find(survey) {
    const { noted, meshes, territory, game } = survey;
    const sightings = noted('mesh-no-appearances');
    yield* sightings.map(faultOf);
    const drawn = new Set(sightings.map(({ note }) => note.file));
    const sources = game.install.xlFiles.flatMap(({ xl }) =>
      [...xl.patches, ...xl.copies].map(({ source }) => source.text.toLowerCase()),
    );
    for (const { path, geometry } of territory.isAddOn || hasBrokenXl(survey) ? [] : meshes) {
      if (
        geometry.kind !== 'mesh' ||
        geometry.appearances.length > 0 ||
        drawn.has(path) ||
        awaitsPatch(survey, path) ||
        sources.includes(path)
      )
        continue;
      yield {
        file: path,
        severity: 'warning',
        message: `${path} has no appearances and no patch, though nothing draws it yet.`,
      };
    }
  },
};
