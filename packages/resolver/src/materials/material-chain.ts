import {
  type Cr2wFile,
  depotHash,
  type Material,
  type MaterialInstance,
  type MaterialTemplate,
  type MaterialValue,
  type RedObject,
} from '@v/formats';
import { toMaterial } from '@v/formats/internal';
import type { Attributes } from '../archive-xl/dynamic-name.js';
import { substitute } from '../archive-xl/substitution.js';
import type { Resources } from '../resources/resources.js';
import type { Tracer } from '../tracer.js';

/** Instances in a row. The game's longest chains, those of skin, have five. */
const MAX_CHAIN = 32;

/** Resources that a mesh or a material carries inside itself, by depot hash. */
export type EmbeddedFiles = Map<bigint, { readonly root: RedObject; readonly key: string }>;

/** Where a chain starts: a material inside a mesh, or the path of one outside. */
export interface ChainStart {
  readonly name: string;
  readonly leaf: MaterialInstance | MaterialTemplate | string;
  /** The mesh that lists it. */
  readonly file: string;
  /** Present when it is one of ArchiveXL's templates. */
  readonly dynamic?: { readonly attributes: Attributes; readonly context: Material['values'] };
}

export interface ChainContext {
  readonly resources: Resources;
  readonly embedded: EmbeddedFiles;
  readonly tracer: Tracer;
}

type Link = MaterialInstance | MaterialTemplate;

export function addEmbedded(
  into: EmbeddedFiles,
  files: Cr2wFile['embedded'],
  ownerKey: string,
): void {
  for (const { path, root } of files)
    into.set(depotHash(path), { root, key: `${ownerKey} ${path}` });
}

export async function openMaterial(
  path: string,
  { resources, embedded }: ChainContext,
): Promise<Link> {
  const inside = embedded.get(depotHash(path));
  if (inside) return toMaterial(inside.root);
  const file = await resources.materialFile(path);
  addEmbedded(embedded, file.embedded, resources.keyOf(path));
  return file.material;
}

export const fileStem = (path: string): string =>
  path.replace(/^.*[\\/]/, '').replace(/\.[^.]*$/, '');

/**
 * Follows `baseMaterial` to the template; the value nearest the mesh wins. A chain that breaks
 * still gives what it has so far, except that a template with an unknown attribute gives nothing.
 */
export async function flattenChain(
  start: ChainStart,
  walk: ChainContext,
): Promise<Material | null> {
  const { name, dynamic } = start;
  const { resources, embedded, tracer } = walk;
  const code = dynamic ? 'dynamic-material-broken' : 'material-resource-wrong';
  const values = new Map<string, MaterialValue>();
  const visited = new Set<bigint>();
  let { file, leaf: next } = start;
  let field = name;
  let enableMask: boolean | undefined;
  let isBroken = false;

  const expand = (path: string, where: string): string => {
    if (!dynamic) return path;
    const { text, missed, optional } = substitute(path, dynamic.attributes);
    if (missed.length > 0 && !optional) {
      tracer.broken(
        { code, file, field: where },
        { cause: 'undefined-attribute', template: path },
        `The material ${name} cannot be made: nothing defines {${missed[0]}} in ${path}.`,
      );
      isBroken = true;
    }
    return text;
  };
  const addValue = (parameter: string, own: MaterialValue): void => {
    const shared = enableMask === undefined ? dynamic?.context[parameter] : undefined;
    const value = shared?.type === own.type ? shared : own;
    if (value.type !== 'resource' || value.value === '') return void values.set(parameter, value);
    const path = expand(value.value, parameter);
    if (path === '' || isBroken) return;
    values.set(parameter, { type: 'resource', value: path });
    if (embedded.has(depotHash(path)) || resources.exists(path)) return;
    const reference = {
      code: path === value.value ? 'material-resource-wrong' : code,
      file,
      field: parameter,
    } as const;
    const message = `${path}, which a material uses, does not exist.`;
    tracer.broken(reference, { cause: 'no-file', missing: path }, message);
  };
  const finish = (template: string, canBeMasked = true): Material | null =>
    isBroken
      ? null
      : { name, template, masked: canBeMasked && !!enableMask, values: Object.fromEntries(values) };

  for (;;) {
    if (typeof next === 'string') {
      const path = expand(next, field);
      if (isBroken) return null;
      const reference = {
        code: path === next ? 'material-resource-wrong' : code,
        file,
        field,
      } as const;
      if (path === '') {
        tracer.broken(reference, { cause: 'empty' }, `The material ${name} has no base material.`);
        return finish('');
      }
      if (visited.has(depotHash(path)) || visited.size >= MAX_CHAIN) {
        const cause =
          visited.size < MAX_CHAIN ? `lead back to ${path}` : `run on past ${MAX_CHAIN} files`;
        tracer.broken(
          reference,
          { cause: 'loop', path },
          `The base materials of ${name} ${cause}.`,
        );
        return finish('');
      }
      visited.add(depotHash(path));
      const opened = await tracer.open('base material', path, reference, () =>
        openMaterial(path, walk),
      );
      if (!opened) return finish(fileStem(path));
      [file, next] = [path, opened];
    }
    for (const [parameter, value] of Object.entries(next.values)) {
      if (values.has(parameter)) continue;
      // A template's defaults are the game's own business, and no mod's fault.
      if (next.kind === 'template') values.set(parameter, value);
      else addValue(parameter, value);
    }
    if (next.kind === 'template') return finish(next.name || fileStem(file), next.canBeMasked);
    enableMask ??= next.enableMask;
    [field, next] = ['baseMaterial', next.baseMaterial];
  }
}
