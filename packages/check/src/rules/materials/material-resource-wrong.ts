import { extensionOf } from '@v/resolver/internal';
import { listed } from '../../words.js';
import { faultFromNote } from '../from-notes.js';
import { type Rule, warningUnless } from '../rule.js';
import { wrongColourFlags } from './colour-flags.js';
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
    "A material's base, texture, setup or mask is absent or of the wrong kind, its bases loop, or a texture's `isGamma` does not suit its role.",
  fix: 'Ship that file, or correct the path in that parameter.',
  async *find(survey) {
    const wrong: string[] = [];
    for (const { file, entry, material, isUsed } of await ownMaterials(survey)) {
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
          cause: `kind ${field}`,
          message,
          fix: `Point it at a file of type ${listed(kinds).replace(' and ', ' or ')}.`,
          severity: warningUnless(isUsed),
        };
      }
    }
    for (const collected of survey.notesFor('material-resource-wrong')) {
      const { note } = collected;
      if (wrong.includes(('path' in note && note.path) || (note.missing ?? ''))) continue;
      const fault = faultFromNote(collected);
      const loops = 'cause' in note && note.cause === 'loop';
      yield loops
        ? { ...fault, fix: 'Point baseMaterial at a template, or at another material.' }
        : fault;
    }
    yield* wrongColourFlags(survey);
  },
};
