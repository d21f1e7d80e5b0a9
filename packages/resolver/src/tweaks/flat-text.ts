import { depotHash, parseTweakId, tweakId, type YamlNode } from '@v/formats';
import { yamlText } from '@v/formats/internal';
import type { RecordRef, ResourceFlat } from './tweaks.js';

/** A scalar's text, without the `x"…"` or `Type("…")` that may spell out its type. */
function unwrap(node: YamlNode | undefined, prefix: string, type: string): string | undefined {
  const text = yamlText(node);
  if (text === undefined) return undefined;
  if (text.endsWith('"') && text.startsWith(`${prefix}"`)) return text.slice(2, -1);
  if (!text.endsWith(')') || !text.startsWith(`${type}(`)) return text;
  return text.slice(type.length + 1, -1).replace(/^"(.*)"$/, '$1');
}

export const withoutNone = (text: string): string => (text === 'None' ? '' : text);

export function parseName(node: YamlNode): string | undefined {
  const text = unwrap(node, 'n', 'CName');
  return text === undefined ? undefined : withoutNone(text);
}

/** A reference to no record has the id 0. */
export function parseRecordRef(node: YamlNode | undefined): RecordRef | undefined {
  const text = unwrap(node, 't', 'TweakDBID');
  if (text === undefined) return undefined;
  const id = tweakId(withoutNone(text));
  return id === 0 || parseTweakId(text) !== undefined ? { id } : { id, name: text };
}

export function parseResource(node: YamlNode): ResourceFlat | undefined {
  const text = unwrap(node, 'r', 'ResRef');
  if (text === undefined) return undefined;
  return /^\d{1,20}$/.test(text) ? { hash: BigInt(text) } : { hash: depotHash(text), path: text };
}

export const bareLocKey = (text: string): string =>
  text.replace(/^LocKey#/i, '').replace(/^0$/, '');

export function parseLocKey(node: YamlNode): string | undefined {
  const text = unwrap(node, 'l', 'LocKey');
  return text === undefined ? undefined : bareLocKey(text);
}

/** `$type` may be the class's name or its short form: `gamedataClothing_Record` or `Clothing`. */
export const parseRecordType = (node: YamlNode | undefined): string | undefined =>
  yamlText(node)?.replace(/^gamedata|_Record$/g, '');
