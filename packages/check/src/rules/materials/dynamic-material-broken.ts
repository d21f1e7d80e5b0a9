import { faultOf, type Rule, unlessLive } from '../rule.js';
import { ownMaterials, pathsOf } from './own-materials.js';

const CONTEXT = '@context';

export const dynamicMaterialBroken: Rule = {
  code: 'dynamic-material-broken',
  severity: 'error',
  summary:
    'A `name@template` has no template, expands to no file, or has a wrong `*`, `Soft` flag or `@context`.',
  fix: 'Add the file or the template entry, or correct the name of the material.',
  async *find(survey) {
    for (const sighting of survey.noted('dynamic-material-broken')) {
      const fault = faultOf(sighting);
      const { missing = '' } = sighting.note;
      const lacksTemplate = missing.startsWith('@');
      yield lacksTemplate
        ? {
            ...fault,
            message: `It has no entry "${missing}", so the chunks whose material ends in that are not drawn.`,
          }
        : fault;
    }
    for (const { path: file, file: stored } of survey.meshes) {
      const context =
        stored.kind === 'mesh'
          ? stored.materialEntries.find(({ name }) => name === CONTEXT)
          : undefined;
      if (!context || (context.index === 0 && context.isLocal)) continue;
      const message = `${CONTEXT} is not local material 0, so ArchiveXL ignores it.`;
      yield {
        file,
        field: 'materialEntries',
        message,
        fix: 'Make it the first entry and the first local material.',
        severity: 'warning',
      };
    }
    for (const { file, material, softPaths, isLive } of await ownMaterials(survey)) {
      for (const [field, name] of pathsOf(material)) {
        const place = { file, field, name };
        if (name.includes('{') && !name.startsWith('*')) {
          yield {
            ...place,
            message: `${name} does not start with *, so nothing is substituted.`,
            fix: `Write "*${name}".`,
            severity: unlessLive(isLive),
          };
        } else if (softPaths && name !== '' && softPaths.includes(name) !== name.startsWith('*')) {
          const [kind, flag] = name.startsWith('*')
            ? ['a template', 'Soft']
            : ['a plain path', 'Default'];
          yield {
            ...place,
            message: `${name} is ${kind}, and its flag is not ${flag}.`,
            fix: `Set its Flags to ${flag}.`,
            severity: 'warning',
          };
        }
      }
    }
  },
};
