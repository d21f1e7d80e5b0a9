import { depotHash, type XlText } from '@v/formats';
import type { GameConstants } from '../constants.js';
import type { Note } from '../notes.js';
import type { MountedXl } from '../sources/install.js';

/** A path in an `.xl` file. */
export interface XlPath extends XlText {
  readonly hash: bigint;
  readonly file: string;
}

export const xlPath = ({ text, line }: XlText, file: string): XlPath => ({
  text,
  line,
  file,
  hash: depotHash(text),
});

/** `resource.scope`: names that stand for lists of paths, or of other scopes. */
export class Scopes {
  readonly #members = new Map<bigint, XlPath[]>();
  readonly #leaves = new Map<bigint, ReadonlyMap<bigint, XlPath>>();
  readonly #notes: Note[];

  constructor(xlFiles: readonly MountedXl[], player: GameConstants['player'], notes: Note[]) {
    this.#notes = notes;
    // The scopes of ArchiveXL's bundle that a mod needs even where the bundle is absent.
    const builtIn = {
      'player.ent': ['player_wa.ent', 'player_ma.ent'],
      'player_wa.ent': player.female,
      'player_ma.ent': player.male,
    };
    for (const [scope, texts] of Object.entries(builtIn)) {
      this.#members.set(
        depotHash(scope),
        texts.map((text) => xlPath({ text, line: 1 }, 'ArchiveXL')),
      );
    }
    for (const { xl, file } of xlFiles) {
      for (const { source, targets } of xl.scopes) {
        const hash = depotHash(source.text);
        const members = this.#members.get(hash) ?? [];
        this.#members.set(hash, members);
        for (const target of targets) members.push(xlPath(target, file));
      }
    }
  }

  /** The real paths that a path stands for: itself, unless it is a scope. */
  expand(path: XlPath): XlPath[] {
    if (!this.#members.has(path.hash)) return [path];
    const leaves = this.#flatten(path.hash).values();
    return Array.from(leaves, ({ text, hash }) => ({ ...path, text, hash }));
  }

  includes(scope: string, hash: bigint): boolean {
    return this.#flatten(depotHash(scope)).has(hash);
  }

  #flatten(scope: bigint): ReadonlyMap<bigint, XlPath> {
    const known = this.#leaves.get(scope);
    if (known) return known;
    const leaves = new Map<bigint, XlPath>();
    const reached = new Set([scope]);
    for (const next of reached) {
      for (const member of this.#members.get(next) ?? []) {
        if (!this.#members.has(member.hash)) leaves.set(member.hash, member);
        else if (member.hash !== scope) reached.add(member.hash);
        else {
          const { text, file, line } = member;
          const message = `The scope ${text} includes itself; the repeat is ignored.`;
          this.#notes.push({ code: 'scope-cycle', message, file, line });
        }
      }
    }
    this.#leaves.set(scope, leaves);
    return leaves;
  }
}
