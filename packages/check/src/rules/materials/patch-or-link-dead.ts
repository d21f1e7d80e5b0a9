import { depotHash } from '@v/formats';
import { nearNames } from '@v/resolver';
import { uniqueBy } from '../../collect.js';
import type { Survey } from '../../survey/survey.js';
import { extensionOf, fileName, renameTo } from '../../words.js';
import { faultOf, type Rule } from '../rule.js';

const SLIP_LETTERS = 1;

/** The mod's files that an entry may have meant. The other gender's is never the one. */
function nearOwn({ files }: Survey, path: string): string[] {
  const genderOf = (one: string): string | undefined => /p[wm]a/.exec(one)?.[0];
  const alike = files.paths(extensionOf(path)).filter((one) => genderOf(one) === genderOf(path));
  const [near] = nearNames(path, alike);
  return near &&
    Math.abs(near.length - path.length) <= SLIP_LETTERS &&
    nearNames(fileName(path), [fileName(near)]).length > 0
    ? [near]
    : [];
}

export const patchOrLinkDead: Rule = {
  code: 'patch-or-link-dead',
  severity: 'error',
  summary:
    'A patch, link or copy has no source or target, joins two kinds of file, loops, or covers a file that exists.',
  fix: 'Correct the path, or remove the entry.',
  *find(survey) {
    const { game, files, territory } = survey;
    for (const sighting of uniqueBy(
      survey.noted('patch-or-link-dead'),
      ({ note }) => `${note.file} ${note.line}`,
    )) {
      const { missing, message } = sighting.note;
      // An add-on's sources lie in the mod that it extends.
      if (missing && territory.isAddOn && !survey.hasGame && sighting.note.near?.length === 0) {
        survey.leaveUnchecked('resource', missing);
      } else {
        const near = nearOwn(survey, missing ?? '');
        yield {
          ...faultOf(sighting),
          near,
          fix: renameTo(near),
          severity: missing || message.includes('cannot be a') ? 'error' : 'warning',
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
          if (territory.isAddOn && !survey.hasGame) survey.leaveUnchecked('resource', name);
          else if (survey.lacks(name)) {
            const near = nearOwn(survey, name).filter(
              (path) => ![source, ...targets].some(({ text }) => text.toLowerCase() === path),
            );
            yield {
              file,
              line,
              name,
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
            severity: 'warning',
            message: `${source.text} cannot patch ${name}, which is another kind of file.`,
          };
        }
      }
    }
  },
};
