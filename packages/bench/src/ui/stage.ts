import { createViewer, type Viewer } from '@v/renderer';
import { livingElement } from './living-element.js';
import { currentTheme, onThemeChange } from './theme.js';
import { messageOf } from './wording.js';

/**
 * An element with a viewer in it, which follows the theme. It holds a WebGL context only while it
 * is in the page: `onViewer` runs each time it enters, and the signal aborts when it leaves.
 * Give it a size in CSS.
 */
export function createStage(
  label: string,
  onViewer: (viewer: Viewer, signal: AbortSignal) => void,
): HTMLElement {
  return livingElement('v-stage', (stage, signal) => {
    const canvas = Object.assign(document.createElement('canvas'), {
      role: 'img',
      ariaLabel: label,
    });
    stage.replaceChildren(canvas);
    let viewer: Viewer;
    try {
      viewer = createViewer(canvas, { theme: currentTheme() });
    } catch (error) {
      const textContent = `The picture needs WebGL 2, which did not start: ${messageOf(error)}`;
      stage.append(Object.assign(document.createElement('p'), { role: 'alert', textContent }));
      return;
    }
    onThemeChange(() => viewer.setTheme(currentTheme()), signal);
    signal.addEventListener('abort', () => viewer.dispose());
    onViewer(viewer, signal);
  });
}
