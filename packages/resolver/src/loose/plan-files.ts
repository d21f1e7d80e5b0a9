import { maySqueeze, type Note, type Part, type Plan, planLoose, type Rules } from '@v/body-plan';
import { fileStem } from '../materials/material-chain.js';
import { tryComponents } from '../plan/what-if.js';
import type { PlanRequest } from '../request.js';
import type { SourceFile } from '../sources/files.js';

/** Eyes, lashes, brows, teeth, beards, hair and the face's decals, which a creator would bring. */
const HEAD_PART = /^(he|hel|heb|ht|hb|hh|hx|beard)_/;
/** Tattoos and scars on the body. */
const BODY_DECAL = /^tx_/;

interface PlanFilesOptions extends Pick<PlanRequest, 'whatIf'> {
  readonly tags: readonly (readonly [component: string, tags: readonly string[]])[];
  readonly appearance?: string;
}

/** Windows ignores the case of a file's name, and so do the people who use it. */
const folded = (name: string): string => name.normalize().toLowerCase();

/** A file's name less its extension, with the prefix in lower case as the game needs it. */
const componentName = ({ name }: SourceFile): string =>
  fileStem(name)
    .normalize()
    .replace(/^[a-z][a-z\d]{1,4}_/i, (prefix) => prefix.toLowerCase());

/** A loose file belongs to no creator option or item, so its name says what it is. */
function withRole(part: Part): Part {
  if (HEAD_PART.test(part.component)) return { ...part, section: 'head' };
  if (BODY_DECAL.test(part.component)) return { ...part, section: 'body', layer: 'decal' };
  return part.layer === 'body' ? { ...part, section: 'body' } : part;
}

function equalScoreNotes(parts: readonly Part[]): Note[] {
  const clothes = parts.filter(({ section }) => section === 'item');
  return clothes.flatMap((part, at): Note[] => {
    const other = clothes
      .slice(0, at)
      .findLast((one) => maySqueeze(part, one).reason.code === 'equal-scores');
    if (!other) return [];
    const { id, component, score } = part;
    const message = `${other.component} and ${component} both score ${score}, so neither is fitted to the other. Change a prefix, or add a tag.`;
    return [{ code: 'equal-scores', part: id, other: other.id, score, message }];
  });
}

/** A plan for meshes by depot path, with a note for each slip that would change their order unseen. */
export function planFiles(
  meshes: readonly (readonly [geometry: string, file: SourceFile])[],
  { tags, appearance, whatIf }: PlanFilesOptions,
  rules: Rules,
): Plan {
  const names = new Set(meshes.map(([, file]) => folded(componentName(file))));
  const scoredTags = Object.keys(rules.scores.tags);
  const notes: Note[] = [];
  const tagsByName = new Map<string, string[]>();
  for (const [component, written] of tags) {
    if (!names.has(folded(component))) {
      const message = `tags.json names "${component}", which is not among the files.`;
      notes.push({ code: 'tags-unused', component, message });
    }
    const own = written.map((tag) => {
      const known = scoredTags.find((one) => folded(one) === folded(tag));
      const message = `The tag "${tag}" of ${component} changes no score. These do: ${scoredTags.join(', ')}.`;
      if (!known) notes.push({ code: 'tag-unknown', tag, message });
      return known ?? tag;
    });
    tagsByName.set(folded(component), own);
  }

  const components = meshes.map(([geometry, file]) => {
    const name = componentName(file);
    return { name, geometry, meshAppearance: appearance, visualTags: tagsByName.get(folded(name)) };
  });
  const plan = planLoose(tryComponents('loose', components, whatIf, rules), rules);
  const parts = plan.parts.map(withRole);
  const isClothing = (id: string | undefined): boolean =>
    parts.some((part) => part.id === id && part.section === 'item');
  const planNotes = plan.notes.filter(({ code, part }) => code !== 'no-prefix' || isClothing(part));
  return { ...plan, parts, notes: [...planNotes, ...notes, ...equalScoreNotes(parts)] };
}
