import { ANY_COLOR, nearNames } from '@v/resolver/internal';
import { fileName, listed } from '../../words.js';
import { faultFromNote } from '../from-notes.js';
import { componentPlace, fieldPlace } from '../places.js';
import type { Rule } from '../rule.js';

export const meshAppearanceMissing: Rule = {
  code: 'mesh-appearance-missing',
  severity: 'error',
  summary: 'A mesh lacks the appearance that a component, an override or a variant asks for.',
  fix: 'Add that appearance to the mesh, or use one that it has.',
  *find(survey) {
    for (const worn of survey.worn) {
      const { component, geometry, looks } = worn;
      const name = component.meshAppearance;
      const names = geometry.appearances.map((look) => look.name);
      const isKnown = name === 'default' || names.includes(name) || names.length === 0;
      // Other rules answer for a space, and for a template that was not expanded.
      const isOthers =
        /[*{}]/.test(name) ||
        name.includes(ANY_COLOR) ||
        names.some((one) => one.trim() === name.trim());
      if (isKnown || isOthers || survey.hasUnknownPatch(component.geometry)) continue;
      const [{ item, app = '', variant }] = looks;
      const written = component.source.drawable?.meshAppearance;
      const isVariant = !!variant?.includes(name) && written !== name;
      const place = isVariant
        ? fieldPlace(survey, item.record, 'appearanceName')
        : {
            ...componentPlace(worn, 'meshAppearance'),
            ...(written !== name && !written?.startsWith('*') && { file: app }),
          };
      if (!isVariant && !survey.files.supplies(place.file) && !worn.own) continue;
      // Refits get their appearances from one patch, and that is the mesh to edit.
      const mesh = geometry.appearances[0].materialSource ?? geometry.mesh ?? component.geometry;
      const near = nearNames(name, names);
      yield {
        ...place,
        name,
        cause: `${mesh} ${component.name}`,
        near,
        looks,
        message: `${mesh} has no appearance "${name}", which ${component.name} in ${fileName(component.data.file)} asks for.`,
        fix:
          near.length > 0
            ? `Change it to "${near[0]}", or add it to the mesh.`
            : `Add it to the mesh, or use one of ${listed(names)}.`,
        // The first appearance is drawn instead, and it may be the only one, or the one meant.
        severity:
          names.length === 1 ||
          (name.startsWith('default_') && names[0] === 'default' && !isVariant)
            ? 'warning'
            : 'error',
      };
    }
    for (const collected of survey.notesFor('mesh-appearance-missing')) {
      // The game's own definitions have such mistakes, and a mod that replaces one keeps them.
      if (collected.looks.length === 0) yield { ...faultFromNote(collected), severity: 'warning' };
    }
  },
};
