import type { AstroIntegration } from 'astro';
import { basename } from 'node:path';
import { minify } from 'terser';
import type { Plugin, Rolldown } from 'vite';

const ISLAND = /\?island$/;
const OWNER = /\?in=([\w-]+)$/;
const SITE_SCRIPTS = [
  'src/browser/site/main.ts',
  'src/browser/site/on-use.ts',
  'src/browser/search/box.ts',
  'src/browser/search/whole.ts',
  'src/components/seat/take-seat.tsx',
  'src/components/calculators/start.ts',
  'src/components/calculators/adopt-styles.ts',
];
const PRELOAD_HELPER = '\0vite/preload-helper.js';

/** `<tool>.ts?island` is the script that mounts that tool's calculator. */
const islandEntries: Plugin = {
  name: 'island-entries',
  enforce: 'pre',
  load(id) {
    if (!ISLAND.test(id)) return;
    // This order keeps like code together, which gzips smaller.
    return `import { tool } from './${basename(id.replace(ISLAND, ''))}';
      import '../../lib/tools/shell/session.ts';
      import 'preact/hooks';
      import { mount } from '../../components/calculators/mount.tsx';
      mount('${basename(id, '.ts?island')}', tool);`;
  },
};

/**
 * Gives each island, and the scripts that every page starts with, a private copy of all that it
 * imports. One tree-shaken file is a quarter lighter than the same code in shared chunks.
 */
const privateCopies: Plugin = {
  name: 'private-copies',
  enforce: 'pre',
  apply: 'build',
  applyToEnvironment: ({ name }) => name === 'client',
  async resolveId(source, importer = '', options) {
    const isRoot = ISLAND.test(importer) || SITE_SCRIPTS.some((path) => importer.endsWith(path));
    const owner = isRoot ? basename(importer).replace(/\..*/, '') : OWNER.exec(importer)?.[1];
    if (!owner || options.kind === 'dynamic-import') return;
    const shared = await this.resolve(source, importer.replace(OWNER, ''), options);
    return shared && { ...shared, id: `${shared.id}?in=${owner}` };
  },
  // The pages' own preload links do this job, without a kilobyte of script.
  configEnvironment(_name, { build = {} }) {
    build.modulePreload = false;
  },
  load(id) {
    if (id.startsWith(PRELOAD_HELPER)) return 'export const __vitePreload = (load) => load();';
  },
  // Otherwise a renamed file would just make every page heavier.
  buildEnd(error) {
    if (error) return;
    const ids = [...this.getModuleIds()];
    for (const name of [...SITE_SCRIPTS, PRELOAD_HELPER, '?island']) {
      if (!ids.some((id) => id.includes(name))) this.error(`No browser script matches ${name}.`);
    }
  },
};

/** Terser folds constants that Vite's own minifier, which runs after it, leaves alone. */
const foldIslands: Plugin = {
  name: 'fold-islands',
  async renderChunk(code, { facadeModuleId }) {
    if (!ISLAND.test(facadeModuleId ?? '')) return;
    const compress = { ecma: 2020, passes: 2, pure_getters: true } as const;
    return (await minify(code, { module: true, mangle: false, compress })).code;
  },
};

/** Has Chromium compile a calculator while it downloads, and not as each function is first called. */
const postBanner = ({ facadeModuleId }: Rolldown.RenderedChunk): string =>
  ISLAND.test(facadeModuleId ?? '') ? '//# allFunctionsCalledOnLoad' : '';

export function islands(): AstroIntegration {
  return {
    name: 'islands',
    hooks: {
      'astro:config:setup': ({ updateConfig }) => {
        const client = { build: { rolldownOptions: { output: { postBanner } } } };
        updateConfig({
          vite: { plugins: [islandEntries, privateCopies, foldIslands], environments: { client } },
        });
      },
    },
  };
}
