import { decompress } from '@v/formats/kraken';
import type { Explanation } from '@v/resolver';
import { createPoser, measureFigure } from '@v/rig';
import { findClip } from '@v/rig/internal';
import { SAMPLE_OUTFIT } from '@v/sample';
import { messageOf } from '../ui/wording.js';
import type { Activity, Engine, EngineEvent, Look } from './api.js';
import { type Built, Dresser, newFaults } from './dresser.js';
import { Maker } from './making/maker.js';
import { everydayOutfit, withModOn } from './opening-outfit.js';
import type { Mounted, Sources } from './sources.js';
import { Workspace } from './workspace.js';

/** The engine behind one page. */
export function createSession(sources: Sources, emit: (event: EngineEvent) => void): Engine {
  const report = (activity: Activity): void => emit({ type: 'activity', activity });
  const workspace = new Workspace(sources, report);
  const maker = new Maker(workspace, emit, sources.runTasks);
  const dressers = { shown: new Dresser(report), original: new Dresser(report) };
  /** A check of files that have since changed would only hold up the redraw. */
  let checking = new AbortController();

  let lastChange: Promise<unknown> = Promise.resolve();
  /** Two changes to the sources at once would each overwrite the other. */
  function inTurn<T>(change: () => Promise<T>): Promise<T> {
    checking.abort();
    checking = new AbortController();
    return (lastChange = lastChange.then(change, change)) as Promise<T>;
  }

  const mountedFor = ({ original }: Look): Promise<Mounted> =>
    maker.mounted(original ? 'original' : 'result');
  const built = async (look: Look): Promise<Built> =>
    dressers[look.original ? 'original' : 'shown'].build(await mountedFor(look), look);

  return {
    async opening() {
      const { opening } = sources;
      const { game, save } = await workspace.mounted();
      if (opening.wear || opening.looseOnly) return opening;
      const items = await game.listItems();
      let wear: readonly string[] = save ? [] : everydayOutfit(items, SAMPLE_OUTFIT);
      for (const { name } of game.install.mods) wear = withModOn(wear, items, name);
      return { ...opening, wear };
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
        made: (await maker.trial())?.made,
      };
    },

    async menu(look) {
      const [{ game }, { request, dressed }] = [await mountedFor(look), await built(look)];
      return {
        options: await game.listOptions(request),
        bodies: await game.listBodies(dressed.figure.plan.gender),
      };
    },

    dress: async (look) => (await built(look)).dressed,
    load: async (look) => dressers.shown.load(await mountedFor(look), look),

    refresh: (look, anyway) =>
      inTurn(async () => {
        try {
          const before = anyway ? undefined : await built(look).catch(() => undefined);
          const mounted = await workspace.reread();
          const { dressed } = await dressers.shown.build(mounted, look);
          const faults = before ? newFaults(before.dressed, dressed) : [];
          if (faults.length > 0) return { faults };
          workspace.use(mounted);
          return { dressed };
        } catch (error) {
          return { faults: [{ code: 'source-unreadable', message: messageOf(error) }] };
        }
      }),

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
      const [{ game, loose }, { request, dressed }] = [await mountedFor(look), await built(look)];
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
      return (await mountedFor(look)).game.explain(thing, (await built(look)).request);
    },

    async exportGlb(look, pose) {
      const { figure } = (await built(look)).dressed;
      report({ label: 'Baking materials' });
      const { exportGlb } = await import('@v/renderer/bake');
      return exportGlb(figure, pose);
    },

    async check(mod) {
      const { signal } = checking;
      const { checkMod, summarize } = await import('@v/check');
      const { mods, unpackTools } = await workspace.find();
      // The sample is not the game, so it cannot judge what a mod takes from the game.
      const source = workspace.isSample ? { mods, unpackTools } : (await workspace.latest()).game;
      report({ label: `Checking ${mod}` });
      const checked = await checkMod(source, { mod, decompress, signal });
      return { ...checked, summary: summarize(checked) };
    },

    add: (files) => inTurn(() => workspace.add(files)),
    addSampleMods: (names) =>
      inTurn(async () => {
        report({ label: "Making the sample's mods" });
        const { sampleModFiles } = await import('./drops/sample-mods.js');
        return workspace.add(sampleModFiles(names));
      }),
    chooseOptions: (id, names) => inTurn(() => workspace.chooseOptions(id, names)),
    remove: (id) => inTurn(() => workspace.remove(id)),

    make: (order, look) => maker.make(order, look),
    handPhoto: async (shot, photo) => maker.handPhoto(shot, photo),
    discard: async () => maker.discard(),
    download: () => maker.download(),
  };
}
