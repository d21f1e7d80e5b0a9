// From the Make panel's fields to an order. A field that the user has not set follows the files.
import type { Gender } from '@v/body-plan';
import type { Catalog, SourceInfo } from '../engine/api.js';
import type { Order } from '../engine/making/order.js';
import type { Choice } from '../ui/controls.js';

/** As `on`: each garment's own body in the game. */
const GAME_BODY = 'game';
const MESH = /\.(mesh|glb)$/i;

export type Form = Partial<Order> & Pick<Order, 'job'>;

export interface Field {
  readonly choices: readonly Choice<string>[];
  /** Empty while the user has to choose. */
  readonly value: string;
}

export interface FilledForm {
  readonly input: Field;
  readonly on: Field;
  readonly to: Field;
  /** The new body has no tag of its own, and the clothes may be picked by one. */
  readonly asksTag: boolean;
  /** Absent while a field is empty. */
  readonly order?: Order;
}

const choiceOf = ({ id, name }: SourceInfo): Choice<string> => ({ value: id, label: name });

function fieldOf(choices: readonly Choice<string>[], set?: string, otherwise = ''): Field {
  const value = choices.find((choice) => choice.value === set)?.value ?? otherwise;
  return { value, choices: value ? choices : [{ value: '', label: 'Choose…' }, ...choices] };
}

/** `gender` is that of the V on show; `installed`, the tag of the game's own body mod, if any. */
export function fillForm(
  form: Form,
  catalog: Catalog,
  gender: Gender,
  installed?: string,
): FilledForm {
  const { isSample, items } = catalog;
  const usable = catalog.sources.filter(({ kind, name, needsChoice }) =>
    kind === 'mod' ? !needsChoice : kind === 'loose' && MESH.test(name),
  );
  const isIcons = form.job === 'icons';
  const hasItems = ({ name }: SourceInfo): boolean => items.some(({ mod }) => mod === name);
  const clothes = usable.filter((source) => hasItems(source) || (!isIcons && !source.isBody));
  const likeliest = clothes.findLast(hasItems) ?? clothes.at(-1);
  const input = fieldOf(clothes.map(choiceOf), form.input, likeliest?.id);
  const chosen = clothes.find(({ id }) => id === input.value);

  const bodies = usable.filter(
    (source) => source !== chosen && (source.isBody || !hasItems(source)),
  );
  const named = bodies.filter(({ isBody }) => isBody);
  const whose = isSample ? 'mannequin' : 'body of the game';
  const genders = [
    { value: 'female', label: `Feminine ${whose}` },
    { value: 'male', label: `Masculine ${whose}` },
  ];
  // A mod's items say whose each mesh is, but a loose file may have no skeleton to tell it by.
  const isLoose = chosen?.kind === 'loose';
  const own = isLoose
    ? genders
    : [{ value: GAME_BODY, label: isSample ? 'The mannequin' : "The game's body" }];
  const isRefit = form.job === 'refit';
  const dropped = isRefit
    ? undefined
    : named.findLast(({ kind }) => kind === chosen?.kind && kind === 'loose');
  // The mannequin is not the body that a real mod was made for, so it is never assumed.
  const assumed = !isSample || chosen?.isSampleMod ? (isLoose ? gender : GAME_BODY) : '';
  const on = fieldOf([...own, ...bodies.map(choiceOf)], form.on, dropped?.id ?? assumed);

  const targets = [
    ...bodies.filter(({ id }) => id !== on.value).map(choiceOf),
    ...(installed && named.length === 0
      ? [{ value: installed, label: `${installed} (installed)` }]
      : []),
    ...genders.filter(({ value }) => value !== on.value),
  ];
  const target = named.findLast(({ id }) => id !== on.value)?.id;
  const to = fieldOf(targets, form.to, target ?? (named.length === 0 ? installed : ''));
  const asksTag =
    isRefit &&
    chosen?.kind === 'mod' &&
    bodies.some(({ id, kind }) => id === to.value && kind === 'loose');

  const order: Order = {
    job: form.job,
    input: input.value,
    on: isIcons || on.value === GAME_BODY ? undefined : on.value,
    to: isRefit ? to.value : undefined,
    tag: (asksTag && form.tag?.trim()) || undefined,
    replace: form.replace,
    layout: form.layout,
  };
  const isWhole = input.value && (on.value || isIcons) && (to.value || !isRefit);
  return { input, on, to, asksTag, order: isWhole ? order : undefined };
}
