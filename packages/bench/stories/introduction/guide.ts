import { html, type TemplateResult } from 'lit-html';
import { ArrowRight } from 'lucide';
import { addons } from 'storybook/preview-api';
import { icon } from '../../src/ui/index.js';
import './introduction.css';

const STARTS = [
  {
    who: 'To try clothes or a mod',
    story: 'fitting-room--fitting-room',
    name: 'Open the fitting room',
  },
  {
    who: 'To learn the rules',
    story: 'layering--garment-score-ordering',
    name: 'Start with garment scores',
  },
  { who: 'To fit clothes to a body mod', story: 'making--refit', name: 'See a refit' },
];

const PIPELINE = [
  {
    makes: 'Data',
    by: ['formats'],
    does: 'Decodes the game’s archives, meshes, materials and saves.',
    story: 'mods--archive-precedence',
  },
  {
    makes: 'Plan',
    by: ['resolver', 'body-plan'],
    does: 'Decides what is drawn, with a reason for each part.',
    story: 'body--consumer-groups',
  },
  {
    makes: 'Figure',
    by: ['rig', 'fit'],
    does: 'Morphs the meshes, fits the layers and binds a skeleton.',
    story: 'layering--support-against-tailor',
  },
  {
    makes: 'Picture',
    by: ['renderer'],
    does: 'Draws it with three.js and the game’s materials.',
    story: 'materials--skin',
  },
];

/** A link to a story. Inside Storybook a plain click goes there without loading the page again. */
function storyLink(storyId: string, className: string, content: TemplateResult): TemplateResult {
  function follow(event: MouseEvent): void {
    if (window.parent === window || event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    addons.getChannel().emit('selectStory', { storyId });
  }
  return html`<a class=${className} href="./?path=/story/${storyId}" target="_top" @click=${follow}
    >${content}</a
  >`;
}

/** Where to start, and the way from files to a picture. */
export const guide = html`<ul class="starts" aria-label="Where to start">
    ${STARTS.map(({ who, story, name }) => html`<li><span>${who}</span>${storyLink(story, 'start', html`${name}${icon(ArrowRight)}`)}</li>`)}
  </ul>
  <ol class="pipeline" aria-label="From files to a picture">
    ${PIPELINE.map(
      ({ makes, by, does, story }) =>
        html`<li>
          ${storyLink(
            story,
            'card',
            html`<h2>${makes}${icon(ArrowRight)}</h2>
              <p>${does}</p>
              <code>${by.map((name) => `@v/${name}`).join(' + ')}</code>`,
          )}
        </li>`,
    )}
  </ol>`;
