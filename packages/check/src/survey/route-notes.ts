import { depotHash } from '@v/formats';
import { memo, type Note } from '@v/resolver';
import { extensionOf } from '../words.js';
import { BASE_BODY } from './states.js';
import type { Look, Sighting, Survey } from './survey.js';
import { ANY_COLOR } from './walk-items.js';

/** The rule that answers for each of the resolver's codes that is not a rule's own. */
const RULE_OF_NOTE = new Map([
  ['archive-unmounted', 'control-file-invalid'],
  ['record-unknown', 'record-base-unknown'],
  ['customization-missing', 'factory-unregistered'],
  ['factory-row-repeated', 'factory-row-broken'],
  ['part-missing', 'part-not-entity'],
  ['mesh-missing', 'variant-mesh-missing'],
  ['body-fallback', 'refit-missing'],
  ['feet-fallback', 'feet-state-wrong'],
  ['scope-cycle', 'patch-or-link-dead'],
]);

/** The rule for a file that does not decode: that of the link which needs it. */
const RULE_OF_FILE = new Map([
  ['csv', 'factory-row-broken'],
  ['ent', 'part-not-entity'],
  ['app', 'app-definition-missing'],
  ['mesh', 'variant-mesh-missing'],
  ['morphtarget', 'variant-mesh-missing'],
  ['inkcharcustomization', 'factory-unregistered'],
]);

/** Notes whose `missing` is a depot path, unless their `field` says that it is a name. */
const NAME_FIELDS = ['entityName', 'appearanceName', 'appearances', 'materialEntries'];
const namesPath = ({ code, field = '', missing }: Note): boolean =>
  missing !== undefined &&
  !NAME_FIELDS.includes(field) &&
  !/^(record-|mesh-appearance|dynamic-tag|substitution|factory-unreg|customization)|fallback$/.test(
    code,
  );

type Scope = Pick<Survey, 'game' | 'files' | 'territory' | 'lacks' | 'looks'>;

/** Notes of a name that a patch could bring. */
const PATCHABLE =
  /^(mesh-no-appearances|mesh-appearance|chunk-material|dynamic-material|app-definition)/;

/** Whether a file gets a patch that is not at hand, so that its appearances are unknown. */
export function awaitsPatch({ game, files, territory, lacks }: Scope, path: string): boolean {
  const { rules } = game.resources;
  const hash = rules.locate(depotHash(path))?.identity;
  // ArchiveXL's own bundle patches the files that a mod adds to its scopes.
  const hasBundle = game.install.depot.containers.some(({ group }) => group === 'bundle');
  const scopes = files.xlFiles
    .flatMap(({ xl }) => xl.scopes)
    .filter(({ source }) => /^(player|photomode)/.test(source.text));
  if (!hasBundle && scopes.some(({ source }) => rules.scopes.includes(source.text, hash ?? 0n)))
    return true;
  return files.xlFiles
    .flatMap(({ xl }) => xl.patches)
    .filter(({ source }) => !game.resources.exists(source.text))
    .filter(({ source }) => territory.isAddOn || !lacks(source.text))
    .some(({ targets }) =>
      targets.some(
        ({ text }) => depotHash(text) === hash || rules.scopes.includes(text, hash ?? 0n),
      ),
    );
}

const isSuspect = (note: Note, { territory }: Scope): boolean =>
  namesPath(note) && territory.judge(note.missing ?? '') === 'suspect';

/** Whether a path of both variant and body fails for the base body or a gender, whatever the variant. */
function lacksBaseBody({ note, looks: [failing] }: Sighting, { looks }: Scope): boolean {
  if (note.code !== 'variant-mesh-missing' || !failing || !note.message.includes('{body}'))
    return false;
  const draws = ({ components }: Look): boolean =>
    components.some(
      ({ source, data }) => data.file === note.file && `${source.name}.mesh` === note.field,
    );
  const isAlike = ({ state }: Look): boolean => state.gender === failing.state.gender;
  const hasRefit = failing.item.looks.some(
    (look) => isAlike(look) && look.state.body !== BASE_BODY && draws(look),
  );
  return (
    hasRefit ||
    (failing.item.looks.some(draws) && !looks.some((look) => isAlike(look) && draws(look)))
  );
}

function ruleOf(sighting: Sighting, scope: Scope): string | undefined {
  const { note, looks } = sighting;
  const { code, file = '', missing = '', near = [] } = note;
  const { files } = scope;
  const isOwn = files.holds(file) || files.supplies(file);
  // Another's file concerns this mod only where one of its items is lost there.
  if (!isOwn && (looks.length === 0 || /material/.test(code))) return undefined;
  if (missing.includes(ANY_COLOR)) return undefined;
  if (namesPath(note) && !isSuspect(note, scope) && !scope.lacks(missing)) return undefined;
  const holder =
    code === 'mesh-appearance-missing' ? note.message.split(' has no appearance')[0] : file;
  if (PATCHABLE.test(code) && !namesPath(note) && awaitsPatch(scope, holder)) return undefined;
  if (near.some((name) => name.trim() === missing.trim())) return 'name-whitespace';
  if (lacksBaseBody(sighting, scope)) return 'base-body-missing';
  if (code !== 'resource-broken') return RULE_OF_NOTE.get(code) ?? code;
  const isRoot = looks.some(({ factory, rootEntity }) => factory && !rootEntity);
  return isRoot
    ? 'factory-row-broken'
    : (RULE_OF_FILE.get(extensionOf(file)) ?? 'material-resource-wrong');
}

/** The resolver's notes by the rule that answers for them, less those that prove nothing. */
export function routeNotes(sightings: readonly Sighting[], scope: Scope): Map<string, Sighting[]> {
  const routed = new Map<string, Sighting[]>();
  const broken = new Set<string>();
  const byLooks = sightings.toSorted(
    (a, b) => Number(b.looks.length > 0) - Number(a.looks.length > 0),
  );
  for (const sighting of byLooks) {
    const { code, file = '', missing = '', near } = sighting.note;
    const rule = ruleOf(sighting, scope);
    if (rule === undefined || (code === 'resource-broken' && broken.has(file))) continue;
    if (code === 'resource-broken') broken.add(file);
    const isPath = missing.includes('\\') && !code.endsWith('fallback');
    const note = { ...sighting.note, near: near ?? (isPath ? scope.territory.near(missing) : []) };
    const doubted = isSuspect(note, scope) && {
      isLive: false,
      note: { ...note, message: `${note.message} The game or another mod may supply it.` },
    };
    memo(routed, rule, () => []).push({ ...sighting, note, ...doubted });
  }
  return routed;
}
