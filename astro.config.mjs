import mdx from '@astrojs/mdx';
import preact from '@astrojs/preact';
import { defineConfig } from 'astro/config';

const site = new URL(process.env.SITE_URL || 'http://localhost:4321/');

export default defineConfig({
  site: site.origin,
  base: site.pathname.replace(/\/?$/, '/'),
  compressHTML: true,
  build: { inlineStylesheets: 'always' },
  markdown: { syntaxHighlight: false },
  devToolbar: { enabled: false },
  integrations: [mdx(), preact()],
});
