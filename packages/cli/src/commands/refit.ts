import { existsSync } from 'node:fs';
import { fileName } from '@v/body-plan/internal';
import { refit as refitInput, type RefitReport, type TaggedBody } from '@v/workshop';
import { bodyInput, describeSaved, type JobFlags, runJob } from '../make/job.js';
import { onThreads } from '../make/refit-threads.js';
import { table } from '../terminal/layout.js';
import { printResult } from '../terminal/print.js';

interface RefitFlags extends JobFlags {
  readonly to: readonly string[];
  readonly from?: string;
  readonly replace?: boolean;
  readonly threads?: number;
  readonly repeat: number;
}

const HINTS = {
  'no-game': 'Give --game or --mo2, or give the bodies as files with --from and --to.',
  'unknown-gender': 'Say which with --from.',
  'bad-tag': 'Write --to TAG=BODY, with the tag that the body mod declares, such as ebb.',
};

/** `[TAG=]BODY`. A path may hold an `=` too. */
function splitTag(text: string): { tag?: string; body: string } {
  const [, tag, body] = (!existsSync(text) && /^([^=\\/]*)=(.+)$/.exec(text)) || [];
  return body ? { tag, body } : { body: text };
}

async function taggedBody(text: string, flags: JobFlags): Promise<TaggedBody> {
  const { tag, body } = splitTag(text);
  return { tag, body: await bodyInput(body, flags) };
}

function describeMeshes(meshes: readonly RefitReport[]): string[] {
  const rows = meshes.map(({ path, body, status, clipping, maxMoveMm = 0 }) => [
    fileName(path),
    body,
    ...(clipping && status === 'written'
      ? [
          `${maxMoveMm} mm`,
          `${clipping.before} → ${clipping.after} (${clipping.original} on its own body)`,
        ]
      : [status]),
  ]);
  return table([['Mesh', 'Body', 'Moved', 'Skin showing through, cm²'], ...rows]);
}

export async function refit(input: string, flags: RefitFlags): Promise<void> {
  const { to, from, replace, repeat } = flags;
  const saved = await runJob(
    {
      name: 'refit',
      input,
      bodies: [...to, ...(from ? [from] : [])].map((text) => splitTag(text).body),
      isMany: to.length > 1,
      hints: HINTS,
      run: async (options) =>
        refitInput({
          ...options,
          to: await Promise.all(to.map((text) => taggedBody(text, flags))),
          from: from === undefined ? undefined : await taggedBody(from, flags),
          replace,
          repeat,
          runTasks: onThreads(flags.threads),
        }),
    },
    flags,
  );
  printResult(flags, saved, () => [
    ...describeMeshes(saved.meshes),
    ...describeSaved(saved, flags),
  ]);
}
