import type { YamlNode } from '@v/formats';
import { yamlText } from '@v/formats/internal';

/** `$game` is judged against game 2.31, which TweakXL spells 2.3.1. */
const GAME_VERSION = [2, 3, 1];

function meets(comparator: string): boolean {
  const [, operator = '=', version] = /^([<>]=?|=)?v?(\d+(?:\.\d+){0,2})$/.exec(comparator) ?? [];
  if (version === undefined) return false;
  const wanted = version.split('.').map(Number);
  const order = GAME_VERSION.map((part, at) => part - (wanted[at] ?? 0)).find(Boolean) ?? 0;
  return operator.includes(order < 0 ? '<' : order > 0 ? '>' : '=');
}

/** Whether the `$dlc` and `$game` of a file, a record or an inline record let it load. */
export function conditionsHold(
  attribute: (key: string) => YamlNode | undefined,
  ep1: boolean,
): boolean {
  const dlc = attribute('$dlc');
  if (dlc && !(ep1 && yamlText(dlc) === 'EP1')) return false;
  const range = yamlText(attribute('$game'));
  if (!range) return true;
  const comparators = (set: string): string[] => set.match(/[<>=]{0,2} ?[^\s<>=]+/g) ?? [];
  return range
    .split('||')
    .some((set) => comparators(set).every((one) => meets(one.replace(' ', ''))));
}
