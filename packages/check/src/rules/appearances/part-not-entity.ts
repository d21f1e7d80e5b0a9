import type { AppearanceDefinition } from '@v/formats';
import { extensionOf } from '@v/resolver/internal';
import { faultsFromNotes } from '../from-notes.js';
import { ownDefinitions } from '../places.js';
import type { Rule } from '../rule.js';

const isBlank = (definition: AppearanceDefinition): boolean =>
  [definition.partsValues, definition.partsOverrides, definition.visualTags].every(
    ({ length }) => length === 0,
  ) && definition.components.length === 0;

export const partNotEntity: Rule = {
  code: 'part-not-entity',
  severity: 'error',
  summary: 'A part of a definition is absent, or is a mesh or a root entity.',
  fix: 'Point it at the mesh entity, the .ent that holds the components.',
  *find(survey) {
    const { game, entities } = survey;
    yield* faultsFromNotes(survey, 'part-not-entity');
    for (const { app: file, definition, looks } of ownDefinitions(survey)) {
      // One blank definition is how an item shows nothing on one gender, or in first person.
      if (looks[0].item.looks.every((look) => !look.definition || isBlank(look.definition))) {
        const message = `The definition "${definition.name}" has no parts, and the item draws nothing in any state.`;
        yield {
          file,
          field: 'partsValues',
          looks,
          message,
          fix: 'Add the mesh entity to partsValues.',
          severity: 'warning',
        };
      }
      const isOtherKind = (path: string): boolean => !['', 'ent'].includes(extensionOf(path));
      // The resolver has noted those that it could look for.
      const parts = definition.partsValues.filter(
        (path) => !game.resources.exists(path) && survey.missingFiles.classify(path) === 'unknown',
      );
      for (const name of parts.filter(isOtherKind)) {
        yield {
          file,
          field: 'partsValues',
          name,
          cause: 'part',
          looks,
          message: `${name} cannot be a part: it is not an .ent.`,
        };
      }
      for (const { partResource: name } of definition.partsOverrides) {
        const entity = entities.get(name.toLowerCase());
        const isRoot =
          entity?.appearances.length && !entity.components.some(({ drawable }) => drawable);
        if (!isRoot && !isOtherKind(name)) continue;
        const message = `${name} cannot be a partResource: it is ${isRoot ? 'a root entity' : 'not an .ent'}.`;
        yield {
          file,
          field: 'partsOverrides',
          name,
          cause: isRoot ? 'root' : 'resource',
          looks,
          message,
        };
      }
    }
  },
};
