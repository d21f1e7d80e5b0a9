import type { Sighting } from '../../survey/survey.js';
import { ownDefinitions } from '../places.js';
import { type Fault, faultOf, type Rule } from '../rule.js';

/** A mesh that is missing, named by the last path that was tried, whatever came before. */
export function missingMesh(sighting: Sighting): Fault {
  const { missing, message } = sighting.note;
  const [template] = message.split(' leads to no file');
  const fault = faultOf(sighting);
  if (template === message) return fault;
  const [near] = fault.near ?? [];
  const fix = near && `Correct the template, or move ${near} to that path.`;
  return { ...fault, fix, message: `${missing} does not exist, and ${template} leads to it.` };
}

/** A `?` says that the author expects the file to be absent at times. */
export const isOptional = ({ note }: Sighting): boolean =>
  note.message.includes('? leads to no file');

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
            looks,
            message: `${name} has no mesh.`,
            fix: 'Give it one, or remove it.',
            severity: 'warning',
          };
        }
      }
    }
    for (const sighting of survey.noted('variant-mesh-missing')) {
      yield { ...missingMesh(sighting), ...(isOptional(sighting) && { severity: 'info' }) };
    }
  },
};
