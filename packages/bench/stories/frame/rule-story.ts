import type { StoryContext, StoryObj } from '@storybook/html-vite';
import { render } from 'lit-html';
import { useArgs } from 'storybook/preview-api';
import { livingElement } from '../../src/ui/index.js';
import type { Control } from './controls.js';
import { storyPage } from './page.js';
import type { Rule } from './rule.js';
import { Session } from './session.js';

/** Storybook hears of a change once a slider has rested this long. */
const SHARE_MS = 400;

interface Mounted<Args> {
  readonly element: HTMLElement;
  readonly session: Session<Args>;
  /** The values of the args that Storybook has, as JSON. */
  shared: string;
}

/** A rule as a story, whose `play` is the rule's test. */
export function ruleStory<Args>(rule: Rule<Args>): StoryObj {
  const controls = Object.entries<Control<unknown>>(rule.controls);
  const shareable = controls.flatMap(([name, { label, address }]) =>
    address ? { name, label, address } : [],
  );
  const initial = Object.fromEntries(controls.map(([name, control]) => [name, control.initial]));
  const convert = (way: 'read' | 'write', from: object): Record<string, unknown> =>
    Object.fromEntries(
      shareable.map(({ name, address }) => [name, address[way](Reflect.get(from, name))]),
    );
  let mounted: Mounted<Args> | undefined;

  function mount(context: StoryContext, updateArgs: (args: object) => void): Mounted<Args> {
    let timer: number | undefined;
    const heading = { group: context.title, name: context.name };
    const given = convert('read', context.args);
    const session = new Session(rule, { ...initial, ...given } as Args, () => {
      element.ariaBusy = String(session.busy);
      render(storyPage(session, heading, set), element);
    });
    const element = livingElement('v-story', (_, life) => {
      session.set({});
      session.start(life);
      let width = element.clientWidth;
      const resizes = new ResizeObserver(() => {
        if (width !== (width = element.clientWidth)) session.reframe();
      });
      resizes.observe(element);
      addEventListener('resize', () => session.reframe(), { signal: life });
      life.addEventListener('abort', () => {
        resizes.disconnect();
        clearTimeout(timer);
      });
    });
    element.className = 'v-ui story';
    element.dataset.story = context.id;
    const result = { element, session, shared: JSON.stringify(given) };

    function set(changes: Partial<Args>): void {
      session.set(changes);
      clearTimeout(timer);
      timer = window.setTimeout(() => {
        const args = convert('write', session.args as object);
        result.shared = JSON.stringify(convert('read', args));
        updateArgs(args);
      }, SHARE_MS);
    }
    return result;
  }

  return {
    args: convert('write', initial),
    argTypes: Object.fromEntries(
      shareable.map(({ name, label, address }) => [name, { name: label, ...address.argType }]),
    ),
    parameters: { options: { layout: { showPanel: false } } },
    render(args, context) {
      const [, updateArgs] = useArgs();
      if (!mounted?.element.isConnected) mounted = mount(context, updateArgs);
      const given = convert('read', args);
      if (mounted.shared !== JSON.stringify(given)) {
        mounted.shared = JSON.stringify(given);
        mounted.session.set(given as Partial<Args>);
      }
      return mounted.element;
    },
    async play() {
      // A reader's controls should stay where they are.
      if (import.meta.env.MODE !== 'test') return;
      const { testStory } = await import('./test-story.js');
      await testStory(mounted!.element, mounted!.session);
    },
  };
}
