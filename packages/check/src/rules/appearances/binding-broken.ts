import { nearNames } from '@v/resolver/internal';
import { PLAYER_BINDINGS } from '../../game-facts.js';
import type { Survey } from '../../survey/survey.js';
import { renameTo } from '../../words.js';
import { ownDefinitions } from '../places.js';
import { type Fault, type Rule, warningUnless } from '../rule.js';

function* missingRigs(survey: Survey): Iterable<Fault> {
  for (const [file, { components }] of survey.entities) {
    for (const { name: owner, animator } of components) {
      for (const name of [animator?.rig, animator?.graph]) {
        if (!name || !survey.missingFiles.isMissing(name)) continue;
        const near = survey.missingFiles.near(name);
        const looks = survey.looks.filter(({ rigs }) =>
          rigs.some(({ rig }) => rig === animator?.rig),
        );
        const fix = renameTo(near) ?? 'Ship that file, or correct its path.';
        const message = `${name}, which ${owner} needs to move its joints, does not exist.`;
        yield {
          file,
          field: owner,
          name,
          cause: `rig ${owner}`,
          near,
          looks,
          fix,
          message,
          severity: warningUnless(looks.length > 0),
        };
      }
    }
  }
}

export const bindingBroken: Rule = {
  code: 'binding-broken',
  severity: 'error',
  summary:
    "A component's `skinning` or `parentTransform` names nothing, or its animated component lacks a rig or graph.",
  fix: 'Bind it to root, or copy the component of that name from the entity that the mesh came with.',
  *find(survey) {
    yield* missingRigs(survey);
    for (const { parts, looks, isComplete } of ownDefinitions(survey)) {
      const all = [...parts.values()].flatMap(({ components }) => components);
      const targets = [
        ...all.filter(({ drawable }) => !drawable).map(({ name }) => name),
        ...PLAYER_BINDINGS,
      ];
      const root = survey.entities.get(looks[0].rootEntity?.toLowerCase() ?? '')?.components ?? [];
      const known = [
        ...looks[0].rigs.map(({ name }) => name),
        ...root.map(({ name }) => name),
        ...targets,
        ...all.map(({ name }) => name),
        ...survey.player.components,
      ];
      for (const [file, { components }] of isComplete ? parts : []) {
        if (!survey.files.supplies(file)) continue;
        for (const { name: owner, className, isEnabled, drawable, parentTransform } of components) {
          if (!drawable || !isEnabled) continue;
          if (className.includes('Skinned') && !drawable.skinning) {
            yield {
              file,
              field: `${owner}.skinning`,
              looks,
              severity: 'warning',
              message: `${owner} is skinned to nothing, so it may not follow V.`,
            };
          }
          for (const [property, name] of [
            ['skinning', drawable.skinning],
            ['parentTransform', parentTransform?.bindName],
          ]) {
            if (!name || known.includes(name)) continue;
            const near = nearNames(name, targets);
            const message = `${owner} is bound to "${name}", and neither the item nor V has a component of that name.`;
            const severity = property === 'skinning' ? 'error' : 'warning';
            yield {
              file,
              field: `${owner}.${property}`,
              name,
              cause: `binding ${owner}`,
              near,
              looks,
              message,
              fix: renameTo(near),
              severity,
            };
          }
        }
      }
    }
  },
};
