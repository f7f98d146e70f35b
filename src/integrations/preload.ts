import type { AstroIntegration } from 'astro';
import { fileURLToPath } from 'node:url';
import { normalizePath, type Plugin } from 'vite';
import { rewritePages } from './output.ts';

const SCRIPT = /<script type="module" src="([^"]+)"/g;
const REQUEST = / data-preload="([^"]*)"/g;

const captures = (html: string, pattern: RegExp): string[] =>
  [...html.matchAll(pattern)].map(([, value = '']) => value);

/**
 * Lets a page fetch all its modules in one round trip: whatever its scripts import, and the
 * lazily imported sources that it names in `data-preload="src/a.ts src/b.ts"` on any element.
 */
export function preload(): AstroIntegration {
  const importsOfChunk = new Map<string, string[]>();
  const chunkOfSource = new Map<string, string>();

  const recordChunks = (root: string, base: string): Plugin => ({
    name: 'record-chunks',
    applyToEnvironment: ({ name }) => name === 'client',
    writeBundle(_options, bundle) {
      for (const chunk of Object.values(bundle).filter((output) => output.type === 'chunk')) {
        const address = base + chunk.fileName;
        importsOfChunk.set(
          address,
          chunk.imports.map((file) => base + file),
        );
        for (const id of chunk.moduleIds) {
          const source = normalizePath(id).replace(root, '');
          if (!chunkOfSource.has(source)) chunkOfSource.set(source, address);
        }
        // `import()` asks for the facade, which may only re-export from the chunk with the code.
        const facade = chunk.facadeModuleId;
        if (facade) chunkOfSource.set(normalizePath(facade).replace(root, ''), address);
      }
    },
  });

  function addLinks(html: string, file: string): string {
    // A script that a page names by its source gets its built address.
    html = html.replace(/(?<= src=")\/(src\/[^"]+)/g, (all, id) => chunkOfSource.get(id) ?? all);
    const scripts = captures(html, SCRIPT);
    const needed = new Set(scripts);
    for (const source of captures(html, REQUEST).flatMap((list) => list.match(/\S+/g) ?? [])) {
      const chunk = chunkOfSource.get(source);
      if (!chunk) throw new Error(`${file} preloads ${source}, which no browser script imports.`);
      needed.add(chunk);
    }
    // A set's loop also visits what is added on the way.
    for (const chunk of needed) importsOfChunk.get(chunk)?.forEach((next) => needed.add(next));
    const links = [...needed]
      .filter((chunk) => !scripts.includes(chunk))
      .map((chunk) => `<link rel="modulepreload" href="${chunk}">`);
    return html.replace(REQUEST, '').replace('</head>', `${links.join('')}</head>`);
  }

  return {
    name: 'preload',
    hooks: {
      'astro:config:setup': ({ config, updateConfig }) => {
        const root = normalizePath(fileURLToPath(config.root));
        updateConfig({ vite: { plugins: [recordChunks(root, config.base)] } });
      },
      'astro:build:done': ({ dir }) => rewritePages(dir, addLinks),
    },
  };
}
