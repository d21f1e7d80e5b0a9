import { addons } from 'storybook/manager-api';
import { create, getPreferredColorScheme } from 'storybook/theming';

const base = getPreferredColorScheme();
const colors = {
  light: { accent: '#08756f', page: '#f6f7f9', panel: '#ffffff', line: '#e0e4ea' },
  dark: { accent: '#2aa89c', page: '#0f1115', panel: '#171a20', line: '#272c35' },
}[base];

addons.setConfig({
  theme: create({
    base,
    brandTitle: 'vbody bench',
    brandUrl: './',
    brandTarget: '_self',
    colorPrimary: colors.accent,
    colorSecondary: colors.accent,
    barSelectedColor: colors.accent,
    barHoverColor: colors.accent,
    barBg: colors.panel,
    appBg: colors.page,
    appContentBg: colors.panel,
    appPreviewBg: colors.page,
    appBorderColor: colors.line,
    appBorderRadius: 7,
  }),
  layout: { navSize: 250 },
  // The room has keys of its own.
  ui: { enableShortcuts: false },
  toolbar: { zoom: { hidden: true } },
});
