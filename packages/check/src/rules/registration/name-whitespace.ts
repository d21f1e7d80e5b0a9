import type { Survey } from '../../survey/survey.js';
import { faultFromNote } from '../from-notes.js';
import { componentPlace, ownComponents, ownDefinitions } from '../places.js';
import type { Fault, Rule } from '../rule.js';
import { ownFactories } from './factories.js';

/** Each path that the mod's chains spell out, where it stands. */
async function* writtenPaths(
  survey: Survey,
): AsyncIterable<Pick<Fault, 'file' | 'line' | 'field' | 'looks'> & { name: string }> {
  for (const { path: file, rows } of await ownFactories(survey)) {
    for (const { path: name } of rows) yield { file, field: 'path', name };
  }
  for (const [file, { appearances }] of survey.entities) {
    for (const { appearanceResource: name } of appearances)
      yield { file, field: 'appearanceResource', name };
  }
  for (const { app: file, definition } of ownDefinitions(survey)) {
    for (const name of definition.partsValues) yield { file, field: 'partsValues', name };
  }
  for (const worn of ownComponents(survey)) {
    yield { ...componentPlace(worn, 'mesh'), name: worn.component.source.drawable?.geometry ?? '' };
  }
  for (const { file, xl } of survey.files.xlFiles) {
    for (const { text: name, line } of xl.factories) yield { file, line, name };
  }
}

export const nameWhitespace: Rule = {
  code: 'name-whitespace',
  severity: 'error',
  summary: 'A name or path starts or ends with a space.',
  fix: 'Remove the space.',
  async *find(survey) {
    for (const collected of survey.notesFor('name-whitespace')) {
      const { missing = '', near = [] } = collected.note;
      const fault = faultFromNote(collected);
      const other = near.find((name) => name.trim() === missing.trim());
      const padded = missing === missing.trim() ? other : missing;
      const message = `${fault.message} It differs from "${other}" only by a space.`;
      yield { ...fault, message, fix: `Remove the space from "${padded}".` };
    }
    // Tools trim a path before they hash it, and the game may not.
    for await (const place of writtenPaths(survey)) {
      if (place.name === place.name.trim()) continue;
      yield {
        ...place,
        cause: 'path',
        message: `The path "${place.name}" starts or ends with a space.`,
        severity: 'warning',
      };
    }
  },
};
