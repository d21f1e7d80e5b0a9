import { ALL_CHUNKS } from '@v/formats/internal';
import { nearNames, parseSelector } from '@v/resolver/internal';
import { renameTo } from '../../words.js';
import { ownDefinitions } from '../places.js';
import type { Rule } from '../rule.js';

/** A component of V's own body, which no part of an item holds. */
const BODY_COMPONENT = /^[a-z]0_\d{3}_p[wm]a_/;

export const overrideNoEffect: Rule = {
  code: 'override-no-effect',
  severity: 'warning',
  summary:
    'An override names no component, tries to show a hidden chunk, or aims at the body from within a part.',
  fix: 'Use the name of one of the components, or remove the override.',
  *find(survey) {
    const ofBody = Object.values(survey.game.rules.tagMasks).flatMap((rules) => Object.keys(rules));
    for (const { app: file, definition, parts, looks, isComplete } of ownDefinitions(survey)) {
      const components = [
        ...[...parts.values()].flatMap((part) => part.components),
        ...looks[0].components.map(({ source }) => source),
      ];
      const names = components.flatMap(({ name }) => [name, parseSelector(name).base]);
      const place = { file, field: 'partsOverrides', looks };
      for (const { partResource, componentsOverrides } of isComplete
        ? definition.partsOverrides
        : []) {
        if (
          partResource &&
          !survey.game.resources.exists(partResource) &&
          survey.missingFiles.classify(partResource) === 'missing'
        ) {
          const near = survey.missingFiles.near(partResource);
          const fix = renameTo(near) ?? 'Point it at one of the parts, or clear it.';
          yield {
            ...place,
            name: partResource,
            cause: 'no-part',
            near,
            fix,
            message: `The partResource ${partResource} does not exist.`,
          };
        }
        for (const { componentName: name, chunkMask } of componentsOverrides) {
          const own = components.find((one) => one.name === name)?.drawable?.chunkMask;
          if (
            own !== undefined &&
            !partResource &&
            chunkMask !== ALL_CHUNKS &&
            (chunkMask & ~own) !== 0n &&
            (own & ~chunkMask) === 0n
          ) {
            const fix = "Show the chunk in the component's own chunkMask, or with a tag.";
            yield {
              ...place,
              name,
              cause: 'only-shows',
              fix,
              message: `The override of ${name} only shows chunks, and an override can only hide them.`,
            };
          }
          if (name === '' || names.includes(name)) continue;
          if (partResource && BODY_COMPONENT.test(name)) {
            yield {
              ...place,
              name,
              cause: 'confined',
              fix: 'Clear partResource.',
              message: `The override of ${name} is confined to a part, so it never reaches the body.`,
            };
            continue;
          }
          // With no part it may be meant for any other item, so only a near miss is a fault.
          const isForOthers =
            !partResource &&
            (ofBody.includes(name) ||
              BODY_COMPONENT.test(name) ||
              (name.endsWith('_') && name.length <= 6));
          const near = nearNames(name, names);
          if (isForOthers || (!partResource && near.length === 0)) continue;
          yield {
            ...place,
            name,
            cause: 'no-component',
            near,
            fix: renameTo(near),
            message: `No component is named ${name}, so its override does nothing.`,
          };
        }
      }
    }
  },
};
