import type { Attributes, DynamicName } from '../archive-xl/dynamic-name.js';
import { type PathSubstitution, substitutePath } from '../archive-xl/substitution.js';
import type { LinkCode } from '../note-codes.js';
import type { Resources } from '../resources/resources.js';
import type { Reference, Tracer } from '../tracer.js';

interface ExpandOptions {
  readonly resources: Resources;
  readonly tracer: Tracer;
  readonly attributes: Attributes;
  readonly dynamic?: DynamicName;
}

const isVariant = (attribute: string): boolean => attribute.startsWith('variant');

function codeOfMiss({ used, missed }: PathSubstitution): LinkCode {
  if (used.length === 0 || !missed.every(isVariant)) return 'substitution-syntax';
  if (used.some(isVariant)) return 'variant-mesh-missing';
  return used.includes('body') || used.includes('gender') ? 'base-body-missing' : 'mesh-missing';
}

/** The mesh that a `*` template means for this V; nothing when an optional one is left out. */
export function expandMeshPath(
  template: string,
  where: Omit<Reference, 'code'>,
  { resources, tracer, attributes, dynamic }: ExpandOptions,
): { readonly path: string; readonly fellBack: readonly string[] } | undefined {
  const exists = (path: string): boolean => resources.exists(path);
  const found = substitutePath(template, dynamic?.locals ?? new Map(), attributes, exists);
  const { text: path, fellBack, missed, tried } = found;
  tracer.step('template', template, {
    detail: tried.length > 0 ? `no such file: ${tried.join(', ')}` : undefined,
  });
  if (found.exists) {
    if (fellBack.length > 0) {
      const code = fellBack.includes('body') ? 'body-fallback' : 'feet-fallback';
      const message = `${tried[0]} does not exist, so ${path} stands in.`;
      tracer.note({ code, ...where, template, path, missing: tried[0] }, message);
    }
    return { path, fellBack };
  }
  if (path === '') return undefined;
  if (!dynamic && missed.some(isVariant)) {
    const message = `${template} has no variant: that needs a ! in the item's appearanceName and the tag DynamicAppearance on its root entity.`;
    tracer.note({ code: 'dynamic-tag-missing', ...where, template, missing: template }, message);
    return undefined;
  }
  const unknown = missed.length > 0 ? ` Nothing defines {${missed.join('}, {')}}.` : '';
  tracer.broken(
    { code: codeOfMiss(found), ...where },
    {
      cause: missed.length > 0 ? 'undefined-attribute' : 'no-file',
      template,
      missing: tried.at(-1),
    },
    `${template} leads to no file: tried ${tried.join(', ')}.${unknown}`,
  );
  return undefined;
}
