import type { Sighting } from '../../survey/survey.js';
import { type Fault, faultOf, type Rule } from '../rule.js';

/** A mesh that is missing, named by the last path that was tried, whatever came before. */
export function missingMesh(sighting: Sighting): Fault {
  const { missing, message } = sighting.note;
  const [template] = message.split(' leads to no file');
  const fault = faultOf(sighting);
  return template === message
    ? fault
    : { ...fault, message: `${missing} does not exist, and ${template} leads to it.` };
}

/** A `?` says that the author expects the file to be absent at times. */
export const isOptional = ({ note }: Sighting): boolean =>
  note.message.includes('? leads to no file');

export const variantMeshMissing: Rule = {
  code: 'variant-mesh-missing',
  severity: 'error',
  summary: "A component's mesh is absent or unreadable, for one `{variant}` or for all.",
  fix: 'Ship that mesh, or correct the path or the variant.',
  *find({ noted }) {
    for (const sighting of noted('variant-mesh-missing')) {
      yield { ...missingMesh(sighting), ...(isOptional(sighting) && { severity: 'info' }) };
    }
  },
};
