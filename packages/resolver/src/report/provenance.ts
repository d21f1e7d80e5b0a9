import { depotHash } from '@v/formats';
import type { XlPath } from '../archive-xl/scopes.js';
import type { Context } from '../context.js';
import type { TraceStep, Tracer } from '../tracer.js';

const placeOf = ({ file, line }: XlPath): string => `${file}:${line}`;

/** A step that names a resource gains its winning archive, and what ArchiveXL does to it. */
export function addProvenance({ resources, install }: Context, step: TraceStep): TraceStep {
  const location = step.isPath ? resources.locate(step.value) : undefined;
  if (!location) return step.isPath ? { ...step, detail: 'no archive has it' } : step;
  const { file, redirects, identity } = location;
  const losers = install.depot.findAll(file.hash).slice(1);
  const details = [
    step.detail,
    ...redirects.map(({ kind, source }) => `a ${kind} of ${source.text} (${placeOf(source)})`),
    ...losers.map(({ container }) => `beats ${container.name}`),
    resources.rules.fixOf(identity) && 'changed by resource.fix',
    ...resources.rules
      .patchesOf(identity)
      .map(({ source }) => `patched by ${source.text} (${placeOf(source)})`),
  ];
  return {
    ...step,
    from: file.container.name,
    detail: details.filter(Boolean).join('; ') || undefined,
  };
}

/** Which bytes a depot path means: links and copies, every archive that has it, then patches. */
export async function tracePath(
  { resources, install }: Context,
  path: string,
  tracer: Tracer,
): Promise<void> {
  const below = tracer.below();
  tracer.step('path', await resources.spell(path), { detail: `hash ${depotHash(path)}` });
  const location = resources.locate(path);
  if (!location)
    return tracer.note({ code: 'resource-missing', missing: path }, `No archive has ${path}.`);
  for (const { kind, source } of location.redirects) {
    below.step(`${kind} of`, source.text, { from: placeOf(source) });
  }
  install.depot.findAll(location.file.hash).forEach(({ container }, index) => {
    const { name, file, group, mod } = container;
    below.step(index === 0 ? 'winner' : 'loses', name, {
      from: file,
      detail: mod ? `${group}, ${mod}` : group,
    });
  });
  const fix = resources.rules.fixOf(location.identity);
  if (fix)
    below.step(
      'fix',
      `${fix.names.size} names, ${fix.paths.size} paths, ${fix.context.size} attributes`,
    );
  for (const { source, props } of resources.rules.patchesOf(location.identity)) {
    below.step('patch', source.text, {
      from: placeOf(source),
      detail: props.join(', ') || 'all properties',
    });
  }
}
