import type { YamlNode, YamlPair } from '@v/formats';
import { yamlField } from '@v/formats/internal';
import { nearNames, unique } from '@v/resolver/internal';
import type { Fault } from '../rule.js';
import { corrected } from './syntax-mistakes.js';

const textsIn = (node: YamlNode): { text: string; line: number }[] =>
  node.kind === 'scalar'
    ? [node]
    : node.kind === 'map'
      ? node.pairs.flatMap(({ value }) => textsIn(value))
      : [];

/** The `$(key)` placeholders of a record that one of its instances leaves empty. */
export function* emptyPlaceholders(file: string, { key, line, value }: YamlPair): Iterable<Fault> {
  const instances = yamlField(value, '$instances');
  if (value.kind !== 'map' || instances?.kind !== 'list') return;
  const defined = unique(
    instances.items.flatMap((one) => (one.kind === 'map' ? one.pairs.map((pair) => pair.key) : [])),
  );
  const fields = value.pairs.flatMap((pair) =>
    textsIn(pair.value).map((one) => ({ ...one, field: pair.key })),
  );
  for (const { text, ...place } of [{ text: key, line, field: undefined }, ...fields]) {
    for (const name of text.match(/(?<=\$[({])[^(){}]*(?=[)}])/g) ?? []) {
      if (defined.includes(name)) continue;
      const near = nearNames(name, defined);
      const isVital =
        [undefined, 'entityName', 'appearanceName'].includes(place.field) && near.length > 0;
      const message = `No instance defines "${name}", so "${text}" is left with a gap.`;
      yield {
        file,
        ...place,
        name,
        cause: `placeholder ${text}`,
        near,
        message,
        fix: near[0] && corrected(text.replace(name, near[0])),
        severity: isVital ? 'error' : 'warning',
      };
    }
  }
}
