import { orderLayers, type Part, type Plan } from '@v/body-plan';
import type { VFlags } from '../choose-v/flags.js';
import { openInstall, readRequest } from '../choose-v/open-v.js';
import { printOnGame } from '../choose-v/print-on-game.js';
import { noteSection, section, table } from '../terminal/layout.js';
import { withProgress } from '../terminal/progress.js';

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

export async function plan(flags: VFlags): Promise<void> {
  const request = await readRequest(flags);
  const made = await withProgress(async (report) =>
    (await openInstall(flags, report)).plan(request),
  );
  printOnGame(flags, made, describePlan);
}
