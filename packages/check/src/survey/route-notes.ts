import type { NoteCode } from '@v/body-plan';
import type { Note } from '@v/resolver';
import { ANY_COLOR, BASE_BODY_TAG, type ItemLook, memo, type ModFiles } from '@v/resolver/internal';
import { VITAL_FIELDS } from '../game-facts.js';
import type { CollectedNote } from './collector.js';
import type { MissingFiles } from './missing-files.js';

/** The rule that reports each of the resolver's notes. */
const RULE_OF_NOTE = {
  'control-file-invalid': 'control-file-invalid',
  'folder-unreadable': 'control-file-invalid',
  'file-misplaced': 'control-file-invalid',
  'archive-unmounted': 'control-file-invalid',
  'factory-unregistered': 'factory-unregistered',
  'customization-missing': 'factory-unregistered',
  'factory-row-broken': 'factory-row-broken',
  'factory-row-repeated': 'factory-row-broken',
  'root-appearance-missing': 'root-appearance-missing',
  'suffix-gap': 'suffix-gap',
  'app-definition-missing': 'app-definition-missing',
  'part-missing': 'part-not-entity',
  'part-not-entity': 'part-not-entity',
  'dynamic-tag-missing': 'dynamic-tag-missing',
  'substitution-syntax': 'substitution-syntax',
  'mesh-missing': 'variant-mesh-missing',
  'variant-mesh-missing': 'variant-mesh-missing',
  'base-body-missing': 'base-body-missing',
  'body-fallback': 'refit-missing',
  'feet-fallback': 'feet-state-wrong',
  'mesh-appearance-missing': 'mesh-appearance-missing',
  'mesh-no-appearances': 'mesh-no-appearances',
  'chunk-material-missing': 'chunk-material-missing',
  'material-index-wrong': 'material-index-wrong',
  'material-resource-wrong': 'material-resource-wrong',
  'dynamic-material-broken': 'dynamic-material-broken',
  'patch-or-link-dead': 'patch-or-link-dead',
  'patch-ignored': 'patch-or-link-dead',
  'patch-tags-no-schema': 'patch-or-link-dead',
  'scope-cycle': 'patch-or-link-dead',
} as const satisfies Partial<Record<NoteCode, string>>;

/** The code of a rule that reports some of the resolver's notes. */
export type NoteRule = (typeof RULE_OF_NOTE)[keyof typeof RULE_OF_NOTE] | 'name-whitespace';

/** For a file that does not decode, by its kind: the rule of the link that needs it. */
const RULE_OF_FILE = new Map<string, NoteRule>([
  ['csv', 'factory-row-broken'],
  ['ent', 'part-not-entity'],
  ['app', 'app-definition-missing'],
  ['mesh', 'variant-mesh-missing'],
  ['morphtarget', 'variant-mesh-missing'],
  ['inkcharcustomization', 'factory-unregistered'],
]);

/** The game's and other mods' materials are their own business, even on this mod's items. */
const MATERIAL_NOTES: readonly string[] = [
  'chunk-material-missing',
  'material-index-wrong',
  'material-resource-wrong',
  'dynamic-material-broken',
] satisfies NoteCode[];

/** Notes of a name that a patch could bring. */
const PATCHABLE_NOTES: readonly string[] = [
  'mesh-no-appearances',
  'mesh-appearance-missing',
  'chunk-material-missing',
  'dynamic-material-broken',
  'app-definition-missing',
] satisfies NoteCode[];

interface Routing {
  readonly files: ModFiles;
  readonly missingFiles: MissingFiles;
  readonly looks: readonly ItemLook[];
  hasUnknownPatch(path: string): boolean;
}

/** The depot path that a note misses, unless it misses a name or nothing. */
export const missingPath = (note: Note): string | undefined =>
  'cause' in note && note.cause === 'no-file' ? note.missing : undefined;

/** The template that gave a note's missing path; empty for a plain path. */
export const templateOf = (note: Note): string => ('template' in note && note.template) || '';

/** An `.xl` file that lists a factory or a creator addition means one of the mod's own. */
const isListed = ({ code }: Note): boolean =>
  code === 'factory-unregistered' || code === 'customization-missing';

/** Whether a path of both variant and body fails for the base body or a gender, whatever the variant. */
function lacksBaseBody({ note, looks: [failing] }: CollectedNote, { looks }: Routing): boolean {
  if (note.code !== 'variant-mesh-missing' || !failing || !templateOf(note).includes('{body}'))
    return false;
  const draws = ({ components }: ItemLook): boolean =>
    components.some(
      ({ source, data }) => data.file === note.file && `${source.name}.mesh` === note.field,
    );
  const isAlike = ({ state }: ItemLook): boolean => state.gender === failing.state.gender;
  const hasRefit = failing.item.looks.some(
    (look) => isAlike(look) && look.state.body !== BASE_BODY_TAG && draws(look),
  );
  return (
    hasRefit ||
    (failing.item.looks.some(draws) && !looks.some((look) => isAlike(look) && draws(look)))
  );
}

/** Whether a note shows a fault of this mod, as far as the files at hand can tell. */
function isEvidence({ note, looks }: CollectedNote, routing: Routing): boolean {
  const { code, file = '', missing = '' } = note;
  const { files, missingFiles } = routing;
  const isOwn = files.supplies(file) || files.holds(file);
  // Another's file concerns this mod only where one of its items is lost there.
  if (!isOwn && (looks.length === 0 || MATERIAL_NOTES.includes(code))) return false;
  if (missing.includes(ANY_COLOR)) return false;
  const path = missingPath(note);
  if (path !== undefined)
    return (
      isListed(note) || missingFiles.classify(path) === 'suspect' || missingFiles.isMissing(path)
    );
  const holder = note.code === 'mesh-appearance-missing' ? (note.path ?? file) : file;
  return !(PATCHABLE_NOTES.includes(code) && routing.hasUnknownPatch(holder));
}

function ruleOf(collected: CollectedNote, routing: Routing): NoteRule | undefined {
  const { note, looks } = collected;
  const { code, file = '', missing = '', near = [] } = note;
  if (near.some((name) => name.trim() === missing.trim())) return 'name-whitespace';
  if (lacksBaseBody(collected, routing)) return 'base-body-missing';
  if (code !== 'resource-broken') return (RULE_OF_NOTE as Record<string, NoteRule>)[code];
  const isRoot = looks.some(({ factory, rootEntity }) => factory && !rootEntity);
  return isRoot
    ? 'factory-row-broken'
    : (RULE_OF_FILE.get(routing.files.kindOf(file)) ?? 'material-resource-wrong');
}

/** Leaves out what follows from TweakXL's dropping a field that an item cannot do without. */
function withoutConsequences(notes: readonly CollectedNote[]): CollectedNote[] {
  const lost = new Set(
    notes.flatMap(({ note }) =>
      note.code === 'control-file-invalid' &&
      note.lost !== 'nothing' &&
      VITAL_FIELDS.includes(note.key ?? '')
        ? (note.record ?? [])
        : [],
    ),
  );
  return notes.filter(
    ({ looks }) => looks.length === 0 || looks.some(({ item }) => !lost.has(item.name)),
  );
}

/** The resolver's notes by the rule that reports them, less those that prove nothing. */
export function routeNotes(
  notes: readonly CollectedNote[],
  routing: Routing,
): Map<NoteRule, CollectedNote[]> {
  const { missingFiles } = routing;
  const routed = new Map<NoteRule, CollectedNote[]>();
  const broken = new Set<string>();
  // A file that does not decode is reported once, with its items if it has any.
  const wornFirst = withoutConsequences(notes).toSorted(
    (a, b) => Number(b.looks.length > 0) - Number(a.looks.length > 0),
  );
  for (const collected of wornFirst.filter((one) => isEvidence(one, routing))) {
    const { note } = collected;
    const rule = ruleOf(collected, routing);
    if (!rule || (note.code === 'resource-broken' && broken.has(note.file ?? ''))) continue;
    if (note.code === 'resource-broken') broken.add(note.file ?? '');
    const path = missingPath(note);
    const near = note.near ?? (path === undefined ? [] : missingFiles.near(path));
    const isUncertain = !!path && !isListed(note) && missingFiles.classify(path) === 'suspect';
    memo(routed, rule, () => []).push({ ...collected, note: { ...note, near }, isUncertain });
  }
  return routed;
}
