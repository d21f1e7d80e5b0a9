import { depotHash } from '@v/formats';
import type { Container } from '@v/resolver';
import type { Rule } from '../rule.js';

/** The folder of the modding guides' template, which many mods forget to leave. */
const TUTORIAL_FOLDER = 'tutorial\\';

/** The name that decides a container's place in the game. A project is packed under its own. */
const archiveName = ({ kind, name }: Container): string =>
  kind === 'folder' ? `${name}.archive` : name;

export const pathShadowed: Rule = {
  code: 'path-shadowed',
  severity: 'warning',
  summary:
    "An archive that loads earlier has one of the mod's paths, or the mod keeps the tutorial's.",
  fix: 'Move the files to a folder of your own. If this mod is meant to win, give its archive a name that sorts first, such as one that starts with "!".',
  *find({ game, files }) {
    for (const name of files.paths()) {
      const providers = game.install.depot
        .findAll(depotHash(name))
        .map(({ container }) => container);
      const own = providers.findLast((container) => files.containers.includes(container));
      if (!own) continue;
      // A mod that is given wins here whatever its name; in the game, byte order decides.
      const winner = providers.find(
        (other) =>
          (other.group === 'mod' || other.group === 'given') &&
          archiveName(other) < archiveName(own) &&
          archiveName(other).toLowerCase() !== archiveName(own).toLowerCase(),
      );
      if (winner) {
        yield {
          file: own.file,
          name,
          cause: archiveName(winner),
          message: `${archiveName(winner)} loads first, and also has ${name}.`,
        };
      } else if (name.startsWith(TUTORIAL_FOLDER)) {
        yield {
          file: own.file,
          name,
          cause: 'tutorial',
          message: `${name} lies in the tutorial's folder, which other mods use too.`,
        };
      }
    }
  },
};
