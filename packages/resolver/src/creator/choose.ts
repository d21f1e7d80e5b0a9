import { listed } from '@v/body-plan/internal';
import { didYouMean, nearNames } from '../near-names.js';
import { type PlanRequest, RequestError } from '../request.js';
import type { Tracer } from '../tracer.js';
import type { Choice, MergedOption } from './merged-option.js';
import type { Selection } from './selection.js';

const OFF = ['', 'none', 'off'];
const MAX_LISTED_CHOICES = 12;

/** Whether `text` is `wanted`, or ends in it after a separator, as in `…basehead__03_ca_senna`. */
const endsIn = (text: string, wanted: string): boolean =>
  `_${text}`
    .toLowerCase()
    .replaceAll('-', '_')
    .endsWith(`_${wanted.replaceAll('-', '_')}`);

/**
 * The position that a value means: by name, label, position (`3` or `#3`) or a name's ending. A
 * label beats a position, with or without its zeros: `5` is the menu's `05`, as `12` is its `12`.
 */
export function findChoice(option: MergedOption, value: string | number): number | undefined {
  const { choices } = option;
  const text = String(value).trim();
  const lower = text.toLowerCase();
  const position = /^#?\d+$/.test(text) ? Number(text.replace('#', '')) : undefined;
  const atPosition = (_: Choice, index: number): boolean => index === position;
  const tests: ((choice: Choice, index: number) => boolean)[] = [
    ({ name }) => name !== '' && name === text,
    ({ localizedName }) => localizedName !== '' && localizedName === text,
    ({ localizedName }) =>
      /^\d+$/.test(localizedName) && Number(localizedName) === Number(lower || NaN),
    atPosition,
    ({ names }) => names.includes(text),
    ({ name, localizedName }) =>
      lower !== '' && (endsIn(name, lower) || endsIn(localizedName, lower)),
    ({ name, localizedName }) =>
      OFF.includes(lower) &&
      (option.info.kind === 'switcher' ? endsIn(localizedName, 'off') : !name),
  ];
  const found = (typeof value === 'number' ? [atPosition] : tests).map((test) =>
    choices.findIndex(test),
  );
  return found.find((index) => index >= 0);
}

/** For each choice, a value that `findChoice` reads back as that choice. */
export function choiceValues({ choices, info }: MergedOption): string[] {
  const names = new Set(choices.map(({ name }) => name));
  const taken = new Set(['']);
  return choices.map(({ name, localizedName }, index) => {
    const label = info.kind === 'appearance' || names.has(localizedName) ? '' : localizedName;
    const value = taken.has(name || label) ? `#${index}` : name || label;
    taken.add(name).add(localizedName);
    return value;
  });
}

/** By name; failing that, the active option in a menu slot such as `hair_color`. */
export function findOption(selection: Selection, name: string): MergedOption | undefined {
  const isInSlot = ({ info }: MergedOption): boolean => name !== '' && info.uiSlot === name;
  return selection.creator.find(name) ?? [...selection.active().keys()].find(isInSlot);
}

function requireOption(selection: Selection, name: string): MergedOption {
  const option = findOption(selection, name);
  if (option) return option;
  const { creator } = selection;
  const known = creator.options.flatMap((one) => [one.name, one.info.uiSlot]);
  const near = nearNames(name, known);
  const message = `The creator has no option "${name}".${didYouMean(near)}`;
  throw new RequestError('unknown-option', message, near);
}

function choose(selection: Selection, name: string, value: string | number): MergedOption {
  const option = requireOption(selection, name);
  const position = findChoice(option, value);
  if (position === undefined) {
    const values = choiceValues(option);
    const near = nearNames(String(value), values);
    const choices = ` It has ${listed(values, MAX_LISTED_CHOICES)}.`;
    const message = `${option.name} has no choice "${value}".${didYouMean(near) || choices}`;
    throw new RequestError('unknown-choice', message, near);
  }
  selection.choose(option, position);
  return option;
}

/** Applies a request's choices. Those given by slot come last, once the switchers are set. */
export function applyChoices(
  selection: Selection,
  choices: NonNullable<PlanRequest['choices']>,
  tracer: Tracer,
): void {
  const bySlot = (name: string): number => Number(!selection.creator.find(name));
  const chosen = Object.entries(choices)
    .sort(([a], [b]) => bySlot(a) - bySlot(b))
    .map(([name, value]) => choose(selection, name, value));
  if (chosen.length === 0) return;
  const active = [...selection.active().keys()];
  for (const option of chosen) {
    const { link } = option.info;
    if (active.some((one) => one === option || (link && one.info.link === link))) continue;
    const message = `The choice for ${option.name} has no effect: no switcher has turned it on.`;
    tracer.note({ code: 'choice-inactive', option: option.name }, message);
  }
}
