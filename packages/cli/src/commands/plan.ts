import { orderLayers, type Note, type Part, type Plan } from '@v/body-plan';
import type { ClipEntry, Game } from '@v/resolver';
import type { VFlags } from '../choose-v/flags.js';
import { openInstall, readRequest } from '../choose-v/open-v.js';
import { printOnGame } from '../choose-v/print-on-game.js';
import { UsageError } from '../failure.js';
import { noteSection, section, table } from '../terminal/layout.js';
import { withProgress } from '../terminal/progress.js';

const COVER_NOTES: readonly Note['code'][] = [
  'cover-lifted',
  'cover-lost',
  'censored-twin',
  'body-withdrawn',
];

function describePart(part: Part, head: string): string[] {
  const appearance = part.meshAppearance === 'default' ? '' : ` (${part.meshAppearance})`;
  const morphs = part.ruleMorphs.map(({ morph, value }) => `${morph} = ${value}`);
  const why = [...part.reasons.map(({ message }) => message), ...morphs].join('; ');
  return [head, `      ${part.geometry}${appearance}`, `      ${why}`];
}

function describePlan(plan: Plan): string[] {
  const parts = orderLayers(plan.parts);
  const heads = table(parts.map(({ score, component, owner }) => [score, component, owner]));
  const body = [
    plan.uncensored ? 'uncensored' : 'covered',
    plan.feet && `feet ${plan.feet}`,
    `arms ${plan.arms}`,
  ];
  const state = [
    plan.gender,
    plan.view !== 'third-person' && `${plan.view} view`,
    ...(plan.body ? body : ['the head alone']),
    ...plan.morphs,
  ];
  const omitted = plan.omitted.map(({ owner, component, reason }) => [
    component ? `${owner}/${component}` : owner,
    reason.message,
  ]);
  return [
    `V: ${state.filter(Boolean).join(', ')}`,
    ...section(
      'Drawn, innermost first',
      parts.flatMap((part, i) => describePart(part, heads[i])),
    ),
    ...section('Not drawn', table(omitted)),
    ...noteSection(plan.notes),
  ];
}

/** A plan reads no clip, so a misspelt one would leave the feet flat in silence. */
function requireClip(pose: string, clips: readonly ClipEntry[]): void {
  if (clips.some(({ name, idle }) => name === pose || (idle && pose === 'idle'))) return;
  throw new UsageError(`there is no clip named "${pose}"; vbody list shows those that there are`);
}

/** What drawing would do to the cover. The game's own fits its body, so only a mod's is loaded. */
async function coverNotes(game: Game, planned: Plan): Promise<Note[]> {
  const parts = planned.parts.filter(({ censor }) => censor === 'cover' || censor === 'covered');
  const { resources } = game;
  if (!parts.some(({ geometry }) => resources.exists(geometry) && resources.isModded(geometry)))
    return [];
  const { buildFigure } = await import('@v/rig');
  const bare = { ...planned, parts, notes: [] };
  const { notes } = buildFigure(bare, await game.load(bare), { fit: 'off' });
  return notes.filter(({ code }) => COVER_NOTES.includes(code));
}

export async function plan(flags: VFlags): Promise<void> {
  const request = await readRequest(flags);
  const made = await withProgress(async (report) => {
    const game = await openInstall(flags, report);
    const planned = await game.plan(request);
    if (flags.pose) requireClip(flags.pose, await game.listClips(planned.gender));
    return { ...planned, notes: [...planned.notes, ...(await coverNotes(game, planned))] };
  });
  printOnGame(flags, made, describePlan);
}
