import type { TweakRecord } from '@v/resolver';
import type { ItemLook } from '@v/resolver/internal';
import type { Survey } from '../survey/survey.js';
import type { WornComponent } from '../survey/worn.js';
import type { Fault } from './rule.js';

type Place = Pick<Fault, 'file' | 'line' | 'field' | 'looks'>;

/** The line of the mod that sets a record's field, or else the line that opens the record. */
export function fieldPlace({ game, files }: Survey, record: TweakRecord, field: string): Place {
  const { tweaks } = game.install;
  const isOwn = ({ mod }: { mod?: string }): boolean => mod === files.mod.name;
  let origin;
  for (
    let at: TweakRecord | undefined = record;
    at && !origin;
    at = at.base && tweaks.record(at.base.id)
  ) {
    origin = tweaks.editsOf(at.id).findLast((edit) => edit.field === field && isOwn(edit));
  }
  origin ??= record.origins.find(isOwn);
  return { file: origin?.file ?? files.mod.location, line: origin?.line, field };
}

/** A property of a component, in the file that holds it. */
export const componentPlace = ({ component, looks }: WornComponent, property: string): Place => ({
  file: component.data.file,
  field: `${component.source.name}.${property}`,
  looks,
});

/** The worn components that the mod's own files hold. */
export const ownComponents = ({ worn, files }: Survey): WornComponent[] =>
  worn.filter(({ component }) => files.supplies(component.data.file));

/** The worn definitions that the mod's own files hold. */
export const ownDefinitions = ({ definitions, files }: Survey): Survey['definitions'] =>
  definitions.filter(({ app }) => files.supplies(app));

/** Whether a look shows in first person. An item that ignores the camera shows in both. */
export const isFirstPerson = ({ state }: ItemLook): boolean => state.camera !== 'tpp';
