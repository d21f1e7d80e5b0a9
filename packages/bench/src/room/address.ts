// The state lies after the `#`, which no server sees. A link is anybody's text, so each value is
// checked; `uncensored` has no parameter, so no link can turn it on.
import type { WhatIf } from '@v/resolver';
import { BLANK, CUTS, MODES, REGIONS, type RoomState, SIDES } from './state.js';

/** Marks an address as the room's, even when every value is the default. */
const MARK = 'room';

interface Codec<T> {
  write(value: T): readonly string[];
  /** Gets at least one text. Undefined means that it makes no sense. */
  read(texts: string[]): T | undefined;
}

const text: Codec<string> = { write: (value) => [value], read: ([first]) => first };
const list: Codec<readonly string[]> = { write: (values) => values, read: (texts) => texts };
const flag: Codec<boolean> = { write: () => ['1'], read: ([first]) => first === '1' };

const oneOf = <T extends string>(values: readonly T[]): Codec<T> => ({
  write: (value) => [value],
  read: ([first]) => values.find((value) => value === first),
});

const upTo = (most: number): Codec<number> => ({
  write: (value) => [String(Number(value.toFixed(3)))],
  read: ([first]) => (Number(first) >= 0 && Number(first) <= most ? Number(first) : undefined),
});

const choices: Codec<RoomState['choices']> = {
  write: (values) => Object.entries(values).map(([option, value]) => `${option}=${value}`),
  read: (texts) =>
    Object.fromEntries(
      texts.map((pair) => pair.split(/=(.*)/s, 2)).filter(([, value]) => value !== undefined),
    ),
};

/** `<prefix>,<tag>,<part>`, where `*` leaves a value as it is. */
const whatIf: Codec<RoomState['whatIf']> = {
  write: (values) =>
    Object.entries(values).map(([part, { prefix = '*', sizeTag = '*' }]) =>
      [prefix, sizeTag, part].join(),
    ),
  read: (texts) =>
    Object.fromEntries(
      texts.flatMap((written): [string, WhatIf][] => {
        const [, prefix, sizeTag, part] = /^(?:\*|(\w*)),(?:\*|(\w*)),(.+)$/s.exec(written) ?? [];
        return part ? [[part, { prefix, sizeTag }]] : [];
      }),
    ),
};

type Key = Exclude<keyof RoomState, 'uncensored'>;

const CODECS: { readonly [K in Key]: Codec<NonNullable<RoomState[K]>> } = {
  gender: oneOf(['female', 'male']),
  wear: list,
  undress: flag,
  choices,
  body: text,
  otherChoices: choices,
  otherBody: text,
  arms: text,
  view: oneOf(['third-person', 'first-person', 'photo-mode', 'creator']),
  headOnly: flag,
  looseOnly: flag,
  fit: oneOf(['off', 'support', 'tailor']),
  ignoreSupport: list,
  whatIf,
  pose: text,
  seconds: upTo(3600),
  playing: flag,
  mode: oneOf(MODES),
  hideSkin: flag,
  exploded: upTo(1),
  cut: oneOf(CUTS),
  cutAt: upTo(1),
  region: oneOf(REGIONS),
  side: oneOf(SIDES),
  selected: text,
};
const ENTRIES = Object.entries(CODECS) as [Key, Codec<unknown>][];

export function toHash(state: RoomState): string {
  const params = new URLSearchParams();
  for (const [key, codec] of ENTRIES) {
    const value = state[key];
    if (value === undefined || value === BLANK[key]) continue;
    for (const written of codec.write(value)) params.append(key, written);
  }
  return [`#${MARK}`, String(params)].filter(Boolean).join('&');
}

/** Undefined when the hash is not the room's. */
export function fromHash(hash: string): RoomState | undefined {
  const params = new URLSearchParams(hash.slice(1));
  if (!params.has(MARK)) return undefined;
  const values = ENTRIES.filter(([key]) => params.has(key))
    .map(([key, codec]) => [key, codec.read(params.getAll(key))])
    .filter(([, value]) => value !== undefined);
  return { ...BLANK, ...Object.fromEntries(values) };
}
