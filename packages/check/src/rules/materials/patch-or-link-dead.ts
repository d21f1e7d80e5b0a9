import { depotHash } from '@v/formats';
import type { Note } from '@v/resolver';
import { extensionOf, nearNames, uniqueBy } from '@v/resolver/internal';
import type { Survey } from '../../survey/survey.js';
import { fileName, renameTo } from '../../words.js';
import { faultFromNote } from '../from-notes.js';
import { type Rule, warningUnless } from '../rule.js';

const TYPO_LETTERS = 1;

/** The mod's files that an entry may have meant. The other gender's is never the one. */
function nearOwn({ files }: Survey, path: string): string[] {
  const genderOf = (one: string): string | undefined => /p[wm]a/.exec(one)?.[0];
  const alike = files.paths(extensionOf(path)).filter((one) => genderOf(one) === genderOf(path));
  const moved = alike.find((one) => fileName(one) === fileName(path).toLowerCase());
  if (moved && moved !== path.toLowerCase()) return [moved];
  const [near] = nearNames(path, alike);
  return near &&
    Math.abs(near.length - path.length) <= TYPO_LETTERS &&
    nearNames(fileName(path), [fileName(near)]).length > 0
    ? [near]
    : [];
}

/** A lost or unusable source costs what it was to bring, and tags with no schema crash the game. */
const isFatal = (note: Note): boolean =>
  note.code === 'patch-tags-no-schema' ||
  ('cause' in note && (note.cause === 'no-file' || note.cause === 'wrong-kind'));

function fixOf(note: Note): string | undefined {
  if (note.code === 'patch-tags-no-schema')
    return 'Put the tags on a definition in the .app, or leave visualTags out of the props of the patch.';
  if (note.code === 'patch-ignored') return 'Move them into the patch that adds the definition.';
  const isIndirect = 'cause' in note && note.cause === 'indirect';
  return isIndirect ? 'Name the file that the archive holds, or remove the entry.' : undefined;
}

export const patchOrLinkDead: Rule = {
  code: 'patch-or-link-dead',
  severity: 'error',
  summary:
    'A patch, link or copy has no source or target, joins two kinds of file, loops, covers a file that exists, is ignored, or gives tags to an entity that cannot take them.',
  fix: 'Correct the path, or remove the entry.',
  *find(survey) {
    const { game, files } = survey;
    for (const collected of uniqueBy(
      survey.notesFor('patch-or-link-dead'),
      ({ note }) => `${note.code} ${note.file} ${note.line}`,
    )) {
      const { note } = collected;
      const { missing } = note;
      // An add-on's sources lie in the mod that it extends.
      if (missing && files.isAddOn && !survey.hasGame && collected.note.near?.length === 0) {
        survey.unchecked.add('resource', missing);
      } else {
        const near = nearOwn(survey, missing ?? '');
        yield {
          ...faultFromNote(collected),
          near,
          fix: fixOf(note) ?? renameTo(near),
          severity: warningUnless(isFatal(note)),
        };
      }
    }
    for (const { xl, file } of files.xlFiles) {
      for (const { source, targets } of xl.patches) {
        for (const { text: name, line } of targets) {
          const members = game.resources.rules.scopes.expand({
            text: name,
            line,
            file,
            hash: depotHash(name),
          });
          if (members.length !== 1 || members[0].text !== name || game.resources.exists(name))
            continue;
          if (files.isAddOn && !survey.hasGame) survey.unchecked.add('resource', name);
          else if (survey.missingFiles.isMissing(name)) {
            const near = nearOwn(survey, name).filter(
              (path) => ![source, ...targets].some(({ text }) => text.toLowerCase() === path),
            );
            yield {
              file,
              line,
              name,
              cause: 'no-target',
              near,
              fix: renameTo(near),
              severity: 'warning',
              message: `The patch target ${name} does not exist.`,
            };
          }
        }
        const others = targets.filter(({ text }) => extensionOf(text) !== extensionOf(source.text));
        for (const { text: name, line } of others) {
          yield {
            file,
            line,
            name,
            cause: `kind ${source.text}`,
            severity: 'warning',
            message: `${source.text} cannot patch ${name}, which is another kind of file.`,
          };
        }
      }
    }
  },
};
