import { decompress } from '@v/formats/kraken';
import { type Explanation, type Loaded, type Note, planAndLoad } from '@v/resolver';
import { createFigureBuilder, createPoser, measureFigure } from '@v/rig';
import { findClip } from '@v/rig/internal';
import { SAMPLE_OUTFIT } from '@v/sample';
import { messageOf } from '../ui/wording.js';
import type { Dressed, Engine, Look } from './api.js';
import { openingOutfit } from './opening-outfit.js';
import type { ReportActivity, Sources } from './sources.js';
import { Workspace } from './workspace.js';

/** The notes that a file caught in the middle of being written gives. */
const FAULTS = new Set(['resource-broken', 'archive-invalid', 'control-file-invalid', 'left-out']);

interface Built {
  readonly key: string;
  readonly request: Loaded['request'];
  readonly dressed: Dressed;
}

function newFaults(before: Dressed | undefined, after: Dressed): Note[] {
  const subject = ({ code, file, part }: Note): string => `${code} ${file ?? part}`;
  const known = new Set(before?.notes.map(subject));
  const fresh = after.notes.filter((note) => FAULTS.has(note.code) && !known.has(subject(note)));
  const causes = fresh.filter((note) => note.code !== 'left-out');
  return causes.length > 0 ? causes : fresh;
}

/** The engine behind one page. */
export function createSession(sources: Sources, report: ReportActivity): Engine {
  const workspace = new Workspace(sources, report);
  const builder = createFigureBuilder();
  /** What the page is showing, which outlives a fault in its files. */
  let shown: Built | undefined;

  let lastChange: Promise<unknown> = Promise.resolve();
  /** Two changes to the sources at once would each overwrite the other. */
  function inTurn<T>(change: () => Promise<T>): Promise<T> {
    return (lastChange = lastChange.then(change, change)) as Promise<T>;
  }

  async function load(look: Look): Promise<Loaded> {
    const { game, loose: files, save, morphRules } = await workspace.mounted();
    const { gender, whatIf, looseOnly } = look;
    const saveGender = save?.save.creator.gender;
    const request = {
      ...look,
      save: (gender ?? saveGender) === saveGender ? save?.save : undefined,
      morphRules: look.morphRules ?? morphRules,
    };
    return planAndLoad(looseOnly && files.length > 0 ? { game, files } : { game, request, files }, {
      decompress,
      gender,
      whatIf,
      posable: true,
      glbMaterials: true,
      skipUnknown: true,
      onProgress: (progress) => report({ label: 'Loading parts', ...progress }),
    });
  }

  async function build(look: Look): Promise<Built> {
    const { request, plan, assets } = await load(look);
    report({ label: 'Fitting clothes' });
    const figure = builder.build(plan, assets, look);
    return { key: JSON.stringify(look), request, dressed: { figure, notes: figure.notes } };
  }
  const built = async (look: Look): Promise<Built> =>
    shown?.key === JSON.stringify(look) ? shown : build(look);

  return {
    async opening() {
      const { opening } = sources;
      const { game, save } = await workspace.mounted();
      if (opening.wear || opening.looseOnly || save) return opening;
      const mods = game.install.mods.map(({ name }) => name);
      return { ...opening, wear: openingOutfit(await game.listItems(), mods, SAMPLE_OUTFIT) };
    },

    async catalog() {
      const { game, save } = await workspace.mounted();
      report({ label: 'Listing items' });
      return {
        sources: await workspace.list(),
        isSample: workspace.isSample,
        watching: sources.watching,
        items: await game.listItems(),
        arms: await game.listArms(),
        saveGender: save?.save.creator.gender,
      };
    },

    async menu(look) {
      const { game } = await workspace.mounted();
      const { request, dressed } = await built(look);
      return {
        options: await game.listOptions(request),
        bodies: await game.listBodies(dressed.figure.plan.gender),
      };
    },

    async dress(look) {
      shown = await build(look);
      return shown.dressed;
    },

    load,

    async refresh(look) {
      try {
        await inTurn(() => workspace.reload());
        const next = await build(look);
        const faults = newFaults(shown?.dressed, next.dressed);
        if (shown && faults.length > 0) return { faults };
        shown = next;
        return { dressed: next.dressed };
      } catch (error) {
        return { faults: [{ code: 'source-unreadable', message: messageOf(error) }] };
      }
    },

    async measure(look, pose) {
      const { figure } = (await built(look)).dressed;
      report({ label: 'Measuring clipping' });
      if (!pose?.clip) return measureFigure(figure);
      const poser = createPoser(figure);
      // As in the picture, a clip that this V lacks leaves the bind pose.
      poser.pose(findClip(figure.animation, pose.clip)?.name ?? null, pose.seconds);
      return measureFigure(figure, { poser });
    },

    async trace(look, partId): Promise<Explanation> {
      const { game, loose } = await workspace.mounted();
      const { request, dressed } = await built(look);
      const { parts, standby } = dressed.figure.plan;
      const part = [...parts, ...standby].find(({ id }) => id === partId);
      if (!part) throw new Error(`${partId} is not part of this V`);
      const file =
        part.owner === 'loose' &&
        loose.find(({ name }) => part.geometry.endsWith(name.toLowerCase()));
      if (!file) return game.explainPart(part, request);
      const steps = [{ link: 'loose file', value: file.location, depth: 0 }];
      return { kind: 'part', subject: partId, steps, notes: [] };
    },

    async explain(look, thing) {
      const { game } = await workspace.mounted();
      return game.explain(thing, (await built(look)).request);
    },

    async exportGlb(look, clip) {
      const { figure } = (await built(look)).dressed;
      report({ label: 'Baking materials' });
      const { exportGlb } = await import('@v/renderer/bake');
      return exportGlb(figure, { clip });
    },

    async check(mod) {
      const { checkMod, summarize } = await import('@v/check');
      // The sample is not the game, so it cannot judge what a mod takes from the game.
      const source = workspace.isSample
        ? { mods: await workspace.mods(), unpackTools: sources.unpackTools }
        : (await workspace.mounted()).game;
      report({ label: `Checking ${mod}` });
      const checked = await checkMod(source, { mod, decompress });
      return { ...checked, summary: summarize(checked) };
    },

    add: (files) => inTurn(() => workspace.add(files)),
    remove: (id) => inTurn(() => workspace.remove(id)),
  };
}
