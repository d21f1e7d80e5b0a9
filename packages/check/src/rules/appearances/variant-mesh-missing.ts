import type { CollectedNote } from '../../survey/collector.js';
import { templateOf } from '../../survey/route-notes.js';
import type { Survey } from '../../survey/survey.js';
import { faultFromNote } from '../from-notes.js';
import { unlessOneGender } from '../one-gender.js';
import { ownDefinitions } from '../places.js';
import type { Fault, Rule } from '../rule.js';

/** A mesh that is missing, named by the last path that was tried, whatever came before. */
export function missingMesh(survey: Survey, collected: CollectedNote): Fault {
  const fault = faultFromNote(collected);
  const template = templateOf(collected.note);
  if (template === '') return fault;
  const [near] = fault.near ?? [];
  const expanded: Fault = {
    ...fault,
    fix: near && `Correct the template, or move ${near} to that path.`,
    message: `${fault.name} does not exist, and ${template} leads to it.`,
    // A `?` says that the author expects the file to be absent at times.
    severity: template.endsWith('?') ? 'info' : fault.severity,
  };
  return unlessOneGender(
    survey,
    expanded,
    (meant) =>
      `If that is meant, add &gender=${meant === 'male' ? 'm' : 'w'} to the component's name. Otherwise ship that mesh, which vbody refit can make from the other.`,
  );
}

export const variantMeshMissing: Rule = {
  code: 'variant-mesh-missing',
  severity: 'error',
  summary: "A component's mesh is absent or unreadable, for one `{variant}` or for all.",
  fix: 'Ship that mesh, or correct the path or the variant.',
  *find(survey) {
    for (const { parts, looks } of ownDefinitions(survey)) {
      for (const [file, { components }] of parts) {
        const blank = components.filter(
          ({ drawable, isEnabled }) => isEnabled && drawable?.geometry === '',
        );
        for (const { name } of survey.files.supplies(file) ? blank : []) {
          yield {
            file,
            field: `${name}.mesh`,
            name,
            cause: 'blank',
            looks,
            message: `${name} has no mesh.`,
            fix: 'Give it one, or remove it.',
            severity: 'warning',
          };
        }
      }
    }
    for (const collected of survey.notesFor('variant-mesh-missing'))
      yield missingMesh(survey, collected);
  },
};
