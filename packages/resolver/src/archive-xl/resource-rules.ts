import { depotHash, type XlFix, type XlMapping } from '@v/formats';
import type { GameConstants } from '../constants.js';
import type { Depot, DepotFile } from '../depot/depot.js';
import type { LinkCause } from '../note-codes.js';
import type { Note } from '../notes.js';
import type { MountedXl } from '../sources/install.js';
import { Scopes, type XlPath, xlPath } from './scopes.js';

/** Links in a row. Real mods use two at most. */
const MAX_HOPS = 32;

const DEAD_SOURCE = {
  'no-file': 'does not exist',
  loop: 'leads in a circle or to nothing',
  indirect: 'is itself a copy or a link, and a copy needs a file that an archive holds',
} as const;

/** A link or a copy: the new `path` gives what `source` holds. */
export interface Redirect {
  readonly kind: 'link' | 'copy';
  readonly path: XlPath;
  readonly source: XlPath;
}

export interface Patch {
  readonly source: XlPath;
  /** Empty for all properties. */
  readonly props: readonly string[];
  readonly order: number;
}

export type Fix = { readonly [Key in Exclude<keyof XlFix, 'target'>]: Map<string, string> };

export interface Location {
  /** Whose fixes and patches apply: a link shares its target's, and a copy has its own. */
  readonly identity: bigint;
  readonly file: DepotFile;
  readonly redirects: readonly Redirect[];
}

/** What the `resource` sections of all `.xl` files do to each path. */
export class ResourceRules {
  readonly notes: Note[] = [];
  readonly scopes: Scopes;
  readonly #depot: Depot;
  readonly #redirects = new Map<bigint, Redirect>();
  readonly #patches = new Map<bigint, Patch[]>();
  readonly #fixes = new Map<bigint, Fix>();

  constructor(xlFiles: readonly MountedXl[], depot: Depot, player: GameConstants['player']) {
    this.#depot = depot;
    this.scopes = new Scopes(xlFiles, player, this.notes);
    for (const { xl, file } of xlFiles) this.#redirect('copy', xl.copies, file);
    for (const { xl, file } of xlFiles) this.#redirect('link', xl.links, file);
    for (const { kind, path, source } of this.#redirects.values()) {
      if (this.locate(path.hash)) continue;
      const cause = this.#whyDead(kind, source);
      this.#dead(
        `The ${kind} ${path.text} is ignored: ${source.text} ${DEAD_SOURCE[cause]}.`,
        source,
        cause,
      );
    }
    for (const { xl } of xlFiles) for (const fix of xl.fixes) this.#addFix(fix);
    this.#addPatches(xlFiles);
  }

  /** The bytes behind a path. Links are followed to their end, and a copy for one step only. */
  locate(hash: bigint): Location | undefined {
    const redirects: Redirect[] = [];
    for (let at = hash; redirects.length <= MAX_HOPS;) {
      const redirect = this.#redirects.get(at);
      if (redirect) redirects.push(redirect);
      if (redirect?.kind !== 'link') {
        const file = this.#depot.find(redirect?.source.hash ?? at);
        return file && { identity: at, file, redirects };
      }
      at = redirect.source.hash;
    }
    return undefined;
  }

  /** In the order that they apply. */
  patchesOf(identity: bigint): readonly Patch[] {
    return this.#patches.get(identity) ?? [];
  }

  fixOf(identity: bigint): Fix | undefined {
    return this.#fixes.get(identity);
  }

  /** The text of a path that a link or a copy makes, since no archive can name it. */
  textOf(hash: bigint): string | undefined {
    return this.#redirects.get(hash)?.path.text;
  }

  #whyDead(kind: Redirect['kind'], source: XlPath): keyof typeof DEAD_SOURCE {
    if (!this.#redirects.has(source.hash)) return 'no-file';
    return kind === 'copy' ? 'indirect' : 'loop';
  }

  #dead(message: string, { file, line, text }: XlPath, cause: LinkCause): void {
    const subject = cause === 'no-file' ? { missing: text } : { path: text };
    this.notes.push({ code: 'patch-or-link-dead', message, file, line, cause, ...subject });
  }

  #redirect(kind: Redirect['kind'], mappings: readonly XlMapping[], file: string): void {
    for (const mapping of mappings) {
      const source = xlPath(mapping.source, file);
      for (const path of mapping.targets.flatMap((one) => this.scopes.expand(xlPath(one, file)))) {
        const overCopy = kind === 'link' && this.#redirects.get(path.hash)?.kind === 'copy';
        if (path.hash === source.hash) {
          this.#dead(`The ${kind} ${path.text} is ignored: it names itself.`, path, 'loop');
        } else if (overCopy || this.#depot.has(path.hash)) {
          this.#dead(
            `The ${kind} ${path.text} is ignored: that path already exists.`,
            path,
            'exists',
          );
        } else {
          this.#redirects.set(path.hash, { kind, path, source });
        }
      }
    }
  }

  #addFix(added: XlFix): void {
    const hash = depotHash(added.target.text);
    const fix = this.#fixes.get(hash) ?? { names: new Map(), paths: new Map(), context: new Map() };
    this.#fixes.set(hash, fix);
    for (const part of ['names', 'paths', 'context'] as const) {
      for (const [key, value] of added[part]) fix[part].set(key, value);
    }
  }

  #addPatches(xlFiles: readonly MountedXl[]): void {
    const declared = xlFiles.flatMap(({ xl, file }) =>
      xl.patches.map((patch) => ({ ...patch, source: xlPath(patch.source, file) })),
    );
    const live = declared.filter(({ source }) => {
      if (this.locate(source.hash)) return true;
      this.#dead(`The patch ${source.text} is ignored: it does not exist.`, source, 'no-file');
      return false;
    });
    const sources = new Set(live.map(({ source }) => source.hash));
    for (const { source, targets, props, order } of live.sort((a, b) => a.order - b.order)) {
      const patch = { source, props, order };
      for (const target of targets.flatMap((one) => this.scopes.expand(xlPath(one, source.file)))) {
        if (sources.has(target.hash)) {
          this.#dead(`${target.text} cannot be patched: it is itself a patch.`, target, 'indirect');
          continue;
        }
        const patches = this.#patches.get(target.hash) ?? [];
        this.#patches.set(target.hash, patches);
        if (patches.at(-1) !== patch) patches.push(patch);
      }
    }
  }
}

/** Whether a patch touches a property that it need not name. */
export const patchesProperty = ({ props }: Patch, property: string): boolean =>
  props.length === 0 || props.includes(property);
