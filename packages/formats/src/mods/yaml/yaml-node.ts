interface YamlNodeBase {
  /** One-based. */
  readonly line: number;
  /** A local tag as written, such as `!append`; empty when there is none. */
  readonly tag: string;
}

/** Scalars stay text, since only their consumer knows whether `01` is a name or a number. */
export interface YamlScalar extends YamlNodeBase {
  readonly kind: 'scalar';
  readonly text: string;
  /** Where TweakXL must guess a type, quotes make text a string. */
  readonly quoted?: true;
}

/** Plain `null`, `~`, or nothing at all. */
export interface YamlNull extends YamlNodeBase {
  readonly kind: 'null';
}

export interface YamlList extends YamlNodeBase {
  readonly kind: 'list';
  readonly items: readonly YamlNode[];
}

export interface YamlPair {
  readonly key: string;
  /** The key's line. */
  readonly line: number;
  readonly value: YamlNode;
}

/** Repeated keys are all kept, in order. */
export interface YamlMap extends YamlNodeBase {
  readonly kind: 'map';
  readonly pairs: readonly YamlPair[];
}

export type YamlNode = YamlScalar | YamlNull | YamlList | YamlMap;

/** The first value under a key, which is the one that ArchiveXL and TweakXL see. */
export function yamlField(node: YamlNode | undefined, key: string): YamlNode | undefined {
  if (node?.kind !== 'map') return undefined;
  for (const pair of node.pairs) if (pair.key === key) return pair.value;
  return undefined;
}

/** A scalar's text; undefined for anything else. */
export function yamlText(node: YamlNode | undefined): string | undefined {
  return node?.kind === 'scalar' ? node.text : undefined;
}

/** An integer as yaml-cpp reads it: `0x10` is 16, `010` is 8, and `08` and `1.0` are not integers. */
export function yamlInteger(node: YamlNode | undefined): bigint | undefined {
  const match = /^([+-]?)(0[xX][\da-fA-F]{1,16}|0[0-7]{0,22}|[1-9]\d{0,19})$/.exec(
    yamlText(node) ?? '',
  );
  if (!match) return undefined;
  const magnitude = BigInt(match[2].replace(/^0(?=\d)/, '0o'));
  return match[1] === '-' ? -magnitude : magnitude;
}

/** A decimal number, with or without a fraction or an exponent. */
export function yamlFloat(node: YamlNode | undefined): number | undefined {
  const text = yamlText(node) ?? '';
  return /^[+-]?(\d+(\.\d*)?|\.\d+)([eE][+-]?\d+)?$/.test(text) ? Number(text) : undefined;
}

/** A boolean as yaml-cpp reads it: `y`, `yes`, `on`, `true` and their opposites, but not `1`. */
export function yamlBoolean(node: YamlNode | undefined): boolean | undefined {
  const text = yamlText(node) ?? '';
  if (/^([yY]|[yY]es|YES|[oO]n|ON|[tT]rue|TRUE)$/.test(text)) return true;
  if (/^([nN]|[nN]o|NO|[oO]ff|OFF|[fF]alse|FALSE)$/.test(text)) return false;
  return undefined;
}
