import { listed } from '../../words.js';
import { faultsFromNotes } from '../from-notes.js';
import type { Rule } from '../rule.js';
import { hasBrokenXl } from './control-problems.js';
import { ownFactories } from './factories.js';

export const factoryUnregistered: Rule = {
  code: 'factory-unregistered',
  severity: 'error',
  summary:
    'No `.xl` file lists a factory that items need, or a listed factory or creator addition is absent.',
  fix: 'Ship that file, or correct its path in the .xl file.',
  async *find(survey) {
    const { files, items } = survey;
    const absent = faultsFromNotes(survey, 'factory-unregistered');
    // An .xl file may list the factory of an optional part, and ArchiveXL skips one that is absent.
    const isUnneeded = items.length > 0 && items.every(({ looks }) => looks[0].factory);
    for (const fault of absent)
      yield isUnneeded && fault.name?.endsWith('.csv') ? { ...fault, severity: 'warning' } : fault;
    if (hasBrokenXl(survey)) return;
    const factories = await ownFactories(survey);
    const registered = new Set(
      factories.flatMap(({ rows, isListed }) => (isListed ? rows.map(({ name }) => name) : [])),
    );
    for (const { path, rows, isListed } of factories) {
      const lost = rows.map(({ name }) => name).filter((name) => !registered.has(name));
      if (isListed || lost.length === 0 || absent.some(({ near }) => near?.[0] === path)) continue;
      const looks = items
        .filter(({ entityName }) => lost.includes(entityName))
        .flatMap((item) => item.looks);
      const [xl] = files.xlFiles;
      yield {
        file: xl?.file ?? path,
        field: 'factories',
        name: path,
        cause: `unlisted ${lost}`,
        looks,
        message: `No .xl file lists the factory ${path}, so the game never learns of ${listed(lost)}.`,
        fix: `${xl ? 'Add' : 'Ship an .xl file beside the archive, with'} "factories: [${path}]".`,
        severity: looks.some(({ factory }) => !factory) ? 'error' : 'warning',
      };
    }
  },
};
