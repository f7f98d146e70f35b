import type { APIRoute, GetStaticPaths } from 'astro';
import sharp from 'sharp';
import mark from '../../public/favicon.svg?raw';
import { COLORS } from '../cards/look.ts';

const SIZES = { 'apple-touch-icon': 180, 'icon-192': 192, 'icon-512': 512 };

export const getStaticPaths: GetStaticPaths = () =>
  Object.entries(SIZES).map(([icon, size]) => ({ params: { icon }, props: { size } }));

export const GET: APIRoute<{ size: number }> = async ({ props: { size } }) => {
  // Launchers crop an icon to their own shape, so the mark keeps clear of the edges.
  const margin = Math.round(size * 0.14);
  const png = await sharp(Buffer.from(mark))
    .resize(size - 2 * margin)
    .flatten({ background: COLORS.iron })
    .extend({ top: margin, right: margin, bottom: margin, left: margin, background: COLORS.iron })
    .png({ colors: 16, dither: 0 })
    .toBuffer();
  return new Response(png, { headers: { 'Content-Type': 'image/png' } });
};
