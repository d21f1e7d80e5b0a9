import { maskComponent } from '@v/body-plan';
import { ownDefinitions } from '../places.js';
import type { Rule } from '../rule.js';

export const hidesItself: Rule = {
  code: 'hides-itself',
  severity: 'error',
  summary: "An item's tag hides the prefix of its own component.",
  fix: 'Give the component a garment prefix, such as l1_, s1_, t1_ or h1_.',
  *find(survey) {
    const { tagMasks } = survey.game.rules;
    for (const { app, definition, looks } of ownDefinitions(survey)) {
      for (const { name, data, enabled } of looks[0].components) {
        for (const tag of enabled === false ? [] : definition.visualTags) {
          const { chunkMask } = maskComponent(
            { name },
            [{ id: app, definitionTags: [tag] }],
            tagMasks,
          );
          // A rule for this very name is a switch that the author made.
          if (BigInt(chunkMask) !== 0n || Object.hasOwn(tagMasks[tag], name)) continue;
          const message = `The tag ${tag} in ${app} hides every component with the prefix of ${name}, this one too.`;
          yield {
            file: data.file,
            field: `${name}.name`,
            name,
            cause: `${tag} ${app}`,
            looks,
            message,
          };
        }
      }
    }
  },
};
