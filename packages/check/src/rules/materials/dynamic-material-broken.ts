import { faultFromNote } from '../from-notes.js';
import { type Rule, warningUnless } from '../rule.js';
import { ownMaterials, pathsOf } from './own-materials.js';

const CONTEXT = '@context';

export const dynamicMaterialBroken: Rule = {
  code: 'dynamic-material-broken',
  severity: 'error',
  summary:
    'A `name@template` has no template, expands to no file, or has a wrong `*`, `Soft` flag or `@context`.',
  fix: 'Add the file or the template entry, or correct the name of the material.',
  async *find(survey) {
    for (const collected of survey.notesFor('dynamic-material-broken')) {
      const fault = faultFromNote(collected);
      const { missing = '' } = collected.note;
      if ('cause' in collected.note && collected.note.cause === 'empty') {
        yield { ...fault, fix: 'Put an appearance that lists its materials first in the mesh.' };
        continue;
      }
      const lacksTemplate = missing.startsWith('@');
      yield lacksTemplate
        ? {
            ...fault,
            message: `It has no entry "${missing}", so the chunks whose material ends in that are not drawn.`,
          }
        : fault;
    }
    for (const { path: file, file: stored } of survey.meshes) {
      const entries = stored.kind === 'mesh' ? stored.materialEntries : [];
      const place = entries.findIndex(({ name }) => name === CONTEXT);
      if (place < 0 || (place === 0 && entries[0].isLocal)) continue;
      const message = `${CONTEXT} is not the first entry and a local material, so ArchiveXL ignores it.`;
      yield {
        file,
        field: 'materialEntries',
        message,
        fix: 'Move it to the top of materialEntries, and make it a local material.',
        severity: 'warning',
      };
    }
    for (const { file, material, softPaths, isUsed } of await ownMaterials(survey)) {
      for (const [field, name] of pathsOf(material)) {
        const place = { file, field, name };
        if (name.includes('{') && !name.startsWith('*')) {
          yield {
            ...place,
            cause: 'no-star',
            message: `${name} does not start with *, so nothing is substituted.`,
            fix: `Write "*${name}".`,
            severity: warningUnless(isUsed),
          };
        } else if (softPaths && name !== '' && softPaths.includes(name) !== name.startsWith('*')) {
          const [kind, flag] = name.startsWith('*')
            ? ['a template', 'Soft']
            : ['a plain path', 'Default'];
          yield {
            ...place,
            cause: flag,
            message: `${name} is ${kind}, and its flag is not ${flag}.`,
            fix: `Set its Flags to ${flag}.`,
            severity: 'warning',
          };
        }
      }
    }
  },
};
