import { groupBy, type ItemLook } from '@v/resolver/internal';
import type { Survey } from '../../survey/survey.js';
import { fieldPlace, ownDefinitions } from '../places.js';
import type { Fault } from '../rule.js';

export interface PlacedTag extends Pick<Fault, 'file' | 'line' | 'field'> {
  readonly name: string;
  readonly holder: 'definition' | 'entity' | 'record';
  readonly looks: readonly ItemLook[];
}

/** Each visual tag that the mod's items carry, where it is written. */
export function* placedTags(survey: Survey): Iterable<PlacedTag> {
  const onEntity = (file: string, looks: readonly ItemLook[]): PlacedTag[] =>
    (survey.entities.get(file.toLowerCase())?.visualTags ?? []).map((name) => ({
      file,
      field: 'visualTagsSchema',
      name,
      holder: 'entity',
      looks,
    }));
  for (const { app: file, definition, parts, looks } of ownDefinitions(survey)) {
    for (const name of definition.visualTags)
      yield { file, field: 'visualTags', name, holder: 'definition', looks };
    for (const part of parts.keys()) yield* onEntity(part, looks);
  }
  for (const [root = '', looks] of groupBy(survey.looks, ({ rootEntity }) => rootEntity))
    yield* onEntity(root, looks);
  for (const { record, looks } of survey.items) {
    for (const name of record.get('visualTags', 'names') ?? []) {
      yield { ...fieldPlace(survey, record, 'visualTags'), name, holder: 'record', looks };
    }
  }
}
