import type { MorphRule } from '@v/body-plan';
import { matchesType } from '@v/body-plan/internal';
import { FormatError, type ReadOptions, tweakId, type YamlNode, type YamlPair } from '@v/formats';
import { readYaml, yamlField, yamlFloat, yamlText } from '@v/formats/internal';
import { type Context, perGame } from '../context.js';
import { didYouMean, nearNames } from '../near-names.js';
import type { Note } from '../notes.js';
import type { MorphRuleSet } from '../request.js';
import type { Tracer } from '../tracer.js';
import type { TweakRecord } from '../tweaks/tweaks.js';

const NO_RULES: MorphRuleSet = { rules: [], equipmentTypes: {} };
const RULE_KEYS = ['equipmentType', 'slot', 'targetSlot', 'morph', 'value'];

/**
 * Reads a morph rules file, YAML or JSON: `rules` lists the rules, and `equipmentTypes` gives
 * records their types. Throws `FormatError` with the line of the first fault.
 */
export function readMorphRules(
  input: Uint8Array | string,
  options: ReadOptions = {},
): MorphRuleSet {
  const fail = (reason: string, { line }: { line: number }): never => {
    throw new FormatError('corrupt', reason, { file: options.file, line });
  };
  const pairsOf = (
    map: YamlNode | undefined,
    what: string,
    keys?: string[],
  ): readonly YamlPair[] => {
    if (!map || map.kind === 'null') return [];
    if (map.kind !== 'map') return fail(`${what} must be a map of keys and values`, map);
    const seen = new Set<string>();
    for (const pair of map.pairs) {
      if (seen.has(pair.key)) fail(`${what} has "${pair.key}" twice`, pair);
      seen.add(pair.key);
      if (!keys || keys.includes(pair.key)) continue;
      const hint = didYouMean(nearNames(pair.key, keys)) || ` It takes ${keys.join(', ')}.`;
      fail(`${what} has an unknown key "${pair.key}".${hint}`, pair);
    }
    return map.pairs;
  };
  const readRule = (rule: YamlNode, index: number): MorphRule => {
    const what = `rule ${index + 1}`;
    pairsOf(rule, what, RULE_KEYS);
    const text = (key: string): string =>
      yamlText(yamlField(rule, key)) || fail(`${what} needs a ${key}`, rule);
    const [equipmentType, slot, targetSlot, morph, written] = RULE_KEYS.map(text);
    const value = yamlFloat(yamlField(rule, 'value')) ?? NaN;
    if (!Number.isFinite(value))
      fail(`${what} has the value "${written}", which is not a number`, rule);
    return { equipmentType, slot, targetSlot, morph, value };
  };

  const root = readYaml(input, options);
  pairsOf(root, 'a morph rules file', ['rules', 'equipmentTypes']);
  const rules = yamlField(root, 'rules');
  if (rules && rules.kind !== 'list' && rules.kind !== 'null') fail('rules must be a list', rules);
  const types = pairsOf(yamlField(root, 'equipmentTypes'), 'equipmentTypes').map((pair) => [
    pair.key,
    yamlText(pair.value) || fail(`${pair.key} needs a type, such as Boots.High`, pair),
  ]);
  return {
    rules: rules?.kind === 'list' ? rules.items.map(readRule) : [],
    equipmentTypes: Object.fromEntries(types),
  };
}

/** The install's own rules, where it has any. */
export const defaultMorphRules = perGame(
  async ({ install, constants }: Context): Promise<MorphRuleSet & { notes?: Note[] }> => {
    const source = await install.file(constants.morphRulesFile);
    if (!source) return NO_RULES;
    const file = source.location;
    try {
      return readMorphRules(await source.read(), { file });
    } catch (error) {
      if (!(error instanceof FormatError)) throw error;
      const note: Note = {
        code: 'morph-rules-invalid',
        message: error.message,
        file,
        line: error.line,
      };
      return { ...NO_RULES, notes: [note] };
    }
  },
);

/** Notes each rule whose type looks misspelt, since it could never apply. */
export function checkTypes({ rules, equipmentTypes }: MorphRuleSet, tracer: Tracer): void {
  const types = [...new Set(Object.values(equipmentTypes))];
  const families = types.flatMap((type) => [type, type.split('.')[0]]);
  rules.forEach(({ equipmentType: missing }, rule) => {
    if (types.some((type) => matchesType(missing, type))) return;
    const near = nearNames(missing, families);
    // A rule may be ready for another member of a known family, as `Boots.Low` is beside `Boots.High`.
    if (near.length === 0 && types.some((type) => matchesType(missing.split('.')[0], type))) return;
    const message = `Morph rule ${rule + 1} never applies: equipmentTypes gives no record the type "${missing}".`;
    tracer.note({ code: 'morph-type-unknown', rule, missing, near }, message + didYouMean(near));
  });
}

/** Looks up a record's type, or failing that the type of the record it is based on. */
export function equipmentTypes(
  { install }: Context,
  set: MorphRuleSet,
): (record: TweakRecord) => string | undefined {
  const types = new Map(
    Object.entries(set.equipmentTypes).map(([name, type]) => [tweakId(name), type]),
  );
  return (record) => {
    // A `$base` is always declared earlier, so the chain ends.
    let at: TweakRecord | undefined = record;
    while (at && !types.has(at.id)) at = at.base && install.tweaks.record(at.base.id);
    return at && types.get(at.id);
  };
}
