import type { TweakEntry } from '@v/formats';
import { yamlText } from '@v/formats/internal';
import type { Changeset, Declaration, TweakSource } from './changeset.js';
import { parseRecordRef, parseRecordType } from './flat-text.js';
import type { RecordRef } from './tweaks.js';

/** What an entry says that its record is made from. */
export type Ancestry =
  | { readonly kind: 'base'; readonly base: RecordRef }
  | { readonly kind: 'type'; readonly type: string }
  /** `name` is the base in full. */
  | { readonly kind: 'unknown-base'; readonly name: string }
  | { readonly kind: 'none' };

/** Reads `$base` or `$type`. In a `.tweak` file one word after the colon may be either. */
export function ancestryOf(changes: Changeset, source: TweakSource, entry: TweakEntry): Ancestry {
  const baseNode = entry.attribute('$base');
  if (!baseNode) {
    const typeNode = entry.attribute('$type');
    return typeNode ? { kind: 'type', type: parseRecordType(typeNode) ?? '' } : { kind: 'none' };
  }
  const name = yamlText(baseNode) ?? '';
  const type = name.replace(/^RTDB\./, '');
  if (source.packages && changes.isType(type)) return { kind: 'type', type };
  const reference = parseRecordRef(baseNode);
  const base = reference && changes.find(source, reference);
  if (base) return { kind: 'base', base };
  const ownPackage = name.includes('.') ? undefined : source.packages?.[0];
  return { kind: 'unknown-base', name: ownPackage ? `${ownPackage}.${name}` : name };
}

/** With no base or type that is known, a record has only the fields that it sets. */
export function declarationOf(changes: Changeset, ancestry: Ancestry): Declaration {
  if (ancestry.kind === 'base') return changes.cloneOf(ancestry.base);
  return ancestry.kind === 'type'
    ? changes.instanceOf(ancestry.type)
    : { type: undefined, depth: 0 };
}
