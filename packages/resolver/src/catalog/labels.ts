import { readLocalization } from '@v/formats';
import { type Context, perGame } from '../context.js';

export const DEFAULT_LANGUAGE = 'en-us';
const KEY_PREFIX = /^LocKey#/;

/** Gives the text for a primary key, a secondary key, or either after `LocKey#`. */
export type Labeller = (key: string) => string | undefined;

/** A label that cannot be read is not worth a note here: the name stands in. */
export const openLabels = perGame(async (context: Context): Promise<Labeller> => {
  const { resources, constants, install, language } = context;
  const ofGame = (code: string): string[] =>
    constants.onscreens
      .map((path) => path.replace('{language}', code))
      .filter((path) => resources.exists(path));
  const localised = ofGame(language);
  // Later files win. A mod's first language stands in for the ones that it lacks.
  const ofMods = install.xlFiles.flatMap(({ xl: { onscreens } }) => {
    const named = (code: string): typeof onscreens =>
      onscreens.filter((one) => one.language === code);
    const lists = new Set(
      [...onscreens.slice(0, 1), ...named(DEFAULT_LANGUAGE)].filter(
        (one) => one.language !== language,
      ),
    );
    return [...lists, ...named(language)].flatMap(({ paths }) => paths.map(({ text }) => text));
  });
  const paths = [...(localised.length > 0 ? localised : ofGame(DEFAULT_LANGUAGE)), ...ofMods];
  const files = await Promise.all(
    paths.map((path) => resources.decode(path, readLocalization).catch(() => [])),
  );
  const texts = new Map<string, string>();
  for (const entries of files) {
    for (const { primaryKey, secondaryKey, femaleVariant, maleVariant } of entries) {
      const text = femaleVariant || maleVariant;
      if (text && primaryKey) texts.set(String(primaryKey), text);
      if (text && secondaryKey) texts.set(secondaryKey, text);
    }
  }
  return (key) => texts.get(key.replace(KEY_PREFIX, ''));
});

/** What to show for a creator label that has no text: its last word, unless it is a bare key. */
export const plainLabel = (key: string): string =>
  KEY_PREFIX.test(key) ? '' : key.replace(/^(?:[A-Z][A-Za-z]*-)+(?=.)/, '');
