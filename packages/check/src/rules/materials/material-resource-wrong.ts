import { extensionOf, listed } from '../../words.js';
import { faultOf, type Rule, unlessLive } from '../rule.js';
import { ownMaterials, pathsOf } from './own-materials.js';

/** The kinds of file that a parameter takes. Any other takes a texture, a profile or a gradient. */
const KINDS = new Map([
  ['baseMaterial', ['mi', 'mt', 'remt']],
  ['MultilayerSetup', ['mlsetup']],
  ['MultilayerMask', ['mlmask']],
]);
const NEVER_A_TEXTURE = [
  'mi',
  'mt',
  'remt',
  'mesh',
  'ent',
  'app',
  'png',
  'dds',
  'mlsetup',
  'mlmask',
];

function takes(parameter: string, extension: string): boolean {
  const isLayered = /setup|mask/i.test(parameter) && /multi|^ml/i.test(parameter);
  return (
    KINDS.get(parameter)?.includes(extension) ?? (isLayered || !NEVER_A_TEXTURE.includes(extension))
  );
}

export const materialResourceWrong: Rule = {
  code: 'material-resource-wrong',
  severity: 'error',
  summary:
    "A material's base, texture, setup or mask is absent or of the wrong kind, or its bases loop.",
  fix: 'Ship that file, or correct the path in that parameter.',
  async *find(survey) {
    const wrong: string[] = [];
    for (const { file, entry, material, isLive } of await ownMaterials(survey)) {
      for (const [field, name] of pathsOf(material)) {
        const extension = extensionOf(name);
        if (extension === '' || takes(field, extension)) continue;
        wrong.push(name);
        const kinds = KINDS.get(field)?.map((kind) => `.${kind}`) ?? ['.xbm'];
        const message = `${name} is the wrong kind of file for ${field}.`;
        yield {
          file,
          field: entry ? `${entry}.${field}` : field,
          name,
          message,
          fix: `Point it at a file of type ${listed(kinds).replace(' and ', ' or ')}.`,
          severity: unlessLive(isLive),
        };
      }
    }
    for (const sighting of survey.noted('material-resource-wrong')) {
      if (!wrong.some((path) => sighting.note.message.includes(path)))
        yield {
          ...faultOf(sighting),
          ...(sighting.note.message.includes('lead back') && {
            fix: 'Point baseMaterial at a template, or at another material.',
          }),
        };
    }
  },
};
