import type { ReadOptions } from '../../read-options.js';
import { controlText, MAX_DEPTH } from '../control-text.js';
import type { YamlMap, YamlNode, YamlPair, YamlScalar } from '../yaml/yaml-node.js';
import { TweakEntry, type TweakFile } from './read-tweak-file.js';
import { SourceTokens } from './source-tokens.js';

/**
 * A `.tweak` file, given as the YAML that says the same. A base is `$base`, as it was written;
 * `+=` and `-=` are `!append` and `!remove`; and `[EP1]` is `$dlc`, around a flat's `$value`.
 */
export interface TweakSourceFile extends TweakFile {
  /** Empty where the file has none. It starts every entry's name. */
  readonly package: string;
  /** The other packages in which short names are looked for. */
  readonly usings: readonly string[];
}

/** Each short name is looked for in all of them. Real files have under ten. */
const MAX_USINGS = 100;
const LIST_OPERATORS = new Map([
  ['+=', '!append'],
  ['-=', '!remove'],
]);
const FLAT_TYPE =
  /^(?:int|float|bool|string|CName|ResRef|LocKey|Quaternion|EulerAngles|Vector[23]|Color|fk)$/;

const scalar = (text: string, line: number): YamlScalar => ({
  kind: 'scalar',
  line,
  tag: '',
  text,
});
const map = (pairs: YamlPair[], line: number): YamlMap => ({ kind: 'map', line, tag: '', pairs });
const attribute = (key: string, text: string, line: number): YamlPair => ({
  key,
  line,
  value: scalar(text, line),
});

/** Of the tags before a group or a flat, only `[EP1]` decides whether it loads. */
function readConditions(tokens: SourceTokens): YamlPair[] {
  let conditions: YamlPair[] = [];
  while (tokens.accept('[')) {
    if (tokens.take('name', 'a tag') === 'EP1')
      conditions = [attribute('$dlc', 'EP1', tokens.line)];
    tokens.expect(']');
  }
  return conditions;
}

function readBase(tokens: SourceTokens): YamlPair[] {
  const { line } = tokens;
  return tokens.accept(':') ? [attribute('$base', tokens.take('name', 'a base'), line)] : [];
}

function readList(tokens: SourceTokens, close: string, depth: number): YamlNode[] {
  const items: YamlNode[] = [];
  while (!tokens.accept(close)) {
    items.push(readValue(tokens, depth + 1));
    if (tokens.text !== close) tokens.expect(',');
  }
  return items;
}

function readValue(tokens: SourceTokens, depth: number): YamlNode {
  const { kind, text, line } = tokens;
  if (depth > MAX_DEPTH) tokens.fail(`nested over ${MAX_DEPTH} deep`, 'limit');
  if (kind === 'string') return { ...scalar(tokens.next().slice(1, -1), line), quoted: true };
  // YAML would take a leading zero for octal.
  if (kind === 'number') return scalar(tokens.next().replace(/(?<=^-?)0+(?=\d)|f$/g, ''), line);
  if (text === 'true' || text === 'false') return scalar(tokens.next(), line);
  if (tokens.accept('['))
    return { kind: 'list', line, tag: '', items: readList(tokens, ']', depth) };
  if (tokens.accept('('))
    return { kind: 'list', line, tag: '', items: readList(tokens, ')', depth) };
  if (text !== '{') tokens.unexpected('a value, with text in double quotes,');
  const flats = readFlats(tokens, depth + 1);
  return map([...readBase(tokens), ...flats], line);
}

/** After a name that may be a type's, such as `fk` in `fk< Item >[] parts`: the flat's own name. */
function nameAfterType(tokens: SourceTokens, first: string): string | undefined {
  if (!FLAT_TYPE.test(first) || !/^[\w<[]/.test(tokens.text)) return undefined;
  if (first === 'fk') {
    tokens.expect('<');
    tokens.take('name', 'a record type');
    tokens.expect('>');
  }
  if (tokens.accept('[')) tokens.expect(']');
  return tokens.take('name', "a flat's name");
}

/** Reads from a flat's operator to its `;`. Adding or removing nothing gives no value. */
function readFlatValue(
  tokens: SourceTokens,
  conditions: YamlPair[],
  depth: number,
): YamlNode | undefined {
  const { line } = tokens;
  const tag = LIST_OPERATORS.get(tokens.text);
  if (tag) tokens.next();
  else tokens.expect('=');
  let value = readValue(tokens, depth);
  tokens.expect(';');
  if (tag) {
    const items = (value.kind === 'list' ? value.items : [value]).map((item) => ({ ...item, tag }));
    if (items.length === 0) return undefined;
    value = { kind: 'list', line, tag: '', items };
  }
  return conditions.length > 0 ? map([...conditions, { key: '$value', line, value }], line) : value;
}

function readFlats(tokens: SourceTokens, depth: number): YamlPair[] {
  const flats: YamlPair[] = [];
  tokens.expect('{');
  while (!tokens.accept('}')) {
    const conditions = readConditions(tokens);
    const { line } = tokens;
    const first = tokens.take('name', 'a flat or "}"');
    const key = nameAfterType(tokens, first) ?? first;
    const value = readFlatValue(tokens, conditions, depth);
    if (value) flats.push({ key, line, value });
  }
  return flats;
}

/** A group, or a flat of the package itself, which must have a type. */
function readMember(tokens: SourceTokens, prefix: string): YamlPair[] {
  const conditions = readConditions(tokens);
  const { line } = tokens;
  const first = tokens.take('name', "a group's name");
  const flat = nameAfterType(tokens, first);
  const value =
    flat === undefined
      ? map([...conditions, ...readBase(tokens), ...readFlats(tokens, 1)], line)
      : readFlatValue(tokens, conditions, 1);
  return value ? [{ key: prefix + (flat ?? first), line, value }] : [];
}

/** Reads a `.tweak` file: the language of the game's own records, of REDmods and of some TweakXL mods. */
export function readTweakSource(
  input: Uint8Array | string,
  { file }: ReadOptions = {},
): TweakSourceFile {
  const tokens = new SourceTokens(controlText(input, file), file);
  const name = tokens.accept('package') ? tokens.take('name', "a package's name") : '';
  const usings: string[] = [];
  while (tokens.accept('using') || (usings.length > 0 && tokens.accept(','))) {
    usings.push(tokens.take('name', "a package's name"));
    if (usings.length > MAX_USINGS) tokens.fail(`uses over ${MAX_USINGS} packages`, 'limit');
  }
  const pairs: YamlPair[] = [];
  while (tokens.kind !== 'end') pairs.push(...readMember(tokens, name && `${name}.`));
  const entries = pairs.map(({ key, line, value }) => new TweakEntry(key, line, value));
  return { package: name, usings, yaml: map(pairs, 1), entries, problems: [] };
}
