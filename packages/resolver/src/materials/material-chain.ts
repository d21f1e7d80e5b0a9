import {
  type Cr2wFile,
  depotHash,
  type Material,
  type MaterialInstance,
  type MaterialTemplate,
  type MaterialValue,
  readCr2w,
  type RedObject,
  toMaterial,
} from '@v/formats';
import type { Attributes } from '../archive-xl/dynamic-name.js';
import { substitute } from '../archive-xl/substitution.js';
import type { Reader, Resources } from '../resources/resources.js';
import type { Trail } from '../trail.js';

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

export interface ChainWalk {
  readonly resources: Resources;
  readonly embedded: EmbeddedFiles;
  readonly trail: Trail;
}

type Link = MaterialInstance | MaterialTemplate;

/** An `.mi`, `.mt` or `.remt` as stored. */
export interface MaterialFile extends Pick<Cr2wFile, 'embedded' | 'softImports'> {
  readonly material: Link;
}

export const readMaterialFile: Reader<MaterialFile> = (bytes, options) => {
  const { root, embedded, softImports } = readCr2w(bytes, options);
  return { material: toMaterial(root), embedded, softImports };
};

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
  { resources, embedded }: ChainWalk,
): Promise<Link> {
  const inside = embedded.get(depotHash(path));
  if (inside) return toMaterial(inside.root);
  const file = await resources.decode(path, readMaterialFile);
  addEmbedded(embedded, file.embedded, resources.keyOf(path));
  return file.material;
}

export const fileStem = (path: string): string =>
  path.replace(/^.*[\\/]/, '').replace(/\.[^.]*$/, '');

/**
 * Follows `baseMaterial` to the template; the value nearest the mesh wins. A chain that breaks
 * still gives what it has so far, except that a template with an unknown attribute gives nothing.
 */
export async function flattenChain(start: ChainStart, walk: ChainWalk): Promise<Material | null> {
  const { name, dynamic } = start;
  const { resources, embedded, trail } = walk;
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
      trail.note(
        { code, file, field: where },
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
    const fault = {
      code: path === value.value ? 'material-resource-wrong' : code,
      file,
      field: parameter,
    };
    trail.note(
      { ...fault, missing: path },
      `${path}, the ${parameter} of a material, does not exist.`,
    );
  };
  const finish = (template: string, canBeMasked = true): Material | null =>
    isBroken
      ? null
      : { name, template, masked: canBeMasked && !!enableMask, values: Object.fromEntries(values) };

  for (;;) {
    if (typeof next === 'string') {
      const path = expand(next, field);
      if (isBroken) return null;
      const fault = { code: path === next ? 'material-resource-wrong' : code, file, field };
      if (path === '') {
        trail.note(fault, `The material ${name} has no base material.`);
        return finish('');
      }
      if (visited.has(depotHash(path)) || visited.size >= MAX_CHAIN) {
        const cause =
          visited.size < MAX_CHAIN ? `lead back to ${path}` : `run on past ${MAX_CHAIN} files`;
        trail.note(fault, `The base materials of ${name} ${cause}.`);
        return finish('');
      }
      visited.add(depotHash(path));
      const opened = await trail.open('base material', path, fault, () => openMaterial(path, walk));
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
