import type { Meta, StoryObj } from '@storybook/html-vite';
import { expect, waitFor, within } from 'storybook/test';
import { connectWorker } from '../src/client/connect-worker.js';
import { createFittingRoom } from '../src/room/fitting-room.js';

const OPENING_MS = 120_000;

/** Storybook's own window, where it is ours to change: its address is the one that users copy. */
const addressWindow = (): Window => (window.frameElement ? window.parent : window);

let room: HTMLElement | undefined;

const meta: Meta = {
  title: 'Fitting room',
  parameters: { options: { layout: { showPanel: false } } },
};
export default meta;

export const FittingRoom: StoryObj = {
  name: 'Fitting room',
  // A change of theme renders the story again, and must not lose what was dropped.
  render: () =>
    room?.isConnected
      ? room
      : (room = createFittingRoom({ connect: connectWorker, address: addressWindow() })),
  async play({ canvasElement }) {
    if (import.meta.env.MODE !== 'test') return;
    const page = within(canvasElement);
    const worn = await page.findByRole('list', { name: 'Wearing' }, { timeout: OPENING_MS });
    await waitFor(() => expect(room).toHaveAttribute('aria-busy', 'false'), {
      timeout: OPENING_MS,
    });
    await expect(within(worn).getAllByRole('listitem').length).toBeGreaterThan(2);
    await expect(worn).not.toHaveTextContent(/Not installed|Draws nothing/);
    await expect(page.queryByRole('alert')).toBeNull();
  },
};
