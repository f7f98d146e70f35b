import type { APIRoute } from 'astro';
import { href } from '../browser/addresses.ts';
import { COLORS } from '../cards/look.ts';
import { SITE_NAME } from '../components/frame/place.ts';

export const GET: APIRoute = () =>
  Response.json({
    name: SITE_NAME,
    short_name: 'Road Rules',
    start_url: href(),
    scope: href(),
    display: 'standalone',
    background_color: COLORS.iron,
    theme_color: COLORS.iron,
    icons: [
      // Chrome fetches the best fit with the first page. Without this, that would be a 2 kB PNG.
      { src: 'favicon.svg', sizes: 'any' },
      { src: 'icon-192.png', sizes: '192x192' },
      { src: 'icon-512.png', sizes: '512x512' },
      { src: 'icon-512.png', sizes: '512x512', purpose: 'maskable' },
    ],
  });
