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
  /** The args as Storybook has them, as JSON. */
  shared: string;
}

/** A rule as a story, whose `play` is the rule's test. */
export function ruleStory<Args>(rule: Rule<Args>): StoryObj {
  const controls = Object.entries<Control<unknown>>(rule.controls);
  const shareable = controls.filter(([, control]) => control.argType);
  const initial = Object.fromEntries(controls.map(([name, control]) => [name, control.initial]));
  const shareableOf = (args: object): Record<string, unknown> =>
    Object.fromEntries(shareable.map(([name]) => [name, Reflect.get(args, name)]));
  let mounted: Mounted<Args> | undefined;

  function mount(context: StoryContext, updateArgs: (args: object) => void): Mounted<Args> {
    let timer: number | undefined;
    const heading = { group: context.title, name: context.name };
    const given = shareableOf(context.args);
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
        const args = shareableOf(session.args as object);
        result.shared = JSON.stringify(args);
        updateArgs(args);
      }, SHARE_MS);
    }
    return result;
  }

  return {
    args: shareableOf(initial),
    argTypes: Object.fromEntries(
      shareable.map(([name, { label, argType }]) => [name, { name: label, ...argType }]),
    ),
    parameters: { options: { layout: { showPanel: false } } },
    render(args, context) {
      const [, updateArgs] = useArgs();
      if (!mounted?.element.isConnected) mounted = mount(context, updateArgs);
      const given = shareableOf(args);
      if (mounted.shared !== JSON.stringify(given)) {
        mounted.shared = JSON.stringify(given);
        mounted.session.set(given as Partial<Args>);
      }
      return mounted.element;
    },
    async play() {
      // A reader's controls should stay where they are.
      if (import.meta.env.MODE !== 'test') return;
      const { element, session } = mounted!;
      await rule.check(await session.settled(), (changes) => {
        for (const [name, control] of controls) {
          if (name in changes) control.operate(element, Reflect.get(changes, name));
        }
        return session.settled();
      });
    },
  };
}
