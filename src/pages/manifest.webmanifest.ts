import type { APIRoute } from 'astro';
import { href } from '../browser/addresses.ts';

export const GET: APIRoute = () =>
  Response.json({
    name: 'Infernal Road Rules',
    short_name: 'Road Rules',
    start_url: href(),
    scope: href(),
    display: 'standalone',
    background_color: '#131110',
    theme_color: '#131110',
    icons: [
      { src: 'icon-192.png', sizes: '192x192' },
      { src: 'icon-512.png', sizes: '512x512' },
      { src: 'icon-512.png', sizes: '512x512', purpose: 'maskable' },
    ],
  });
