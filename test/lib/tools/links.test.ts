import links from '../../fixtures/calculator-links.json' with { type: 'json' };
import { situation } from '../../support/situations.ts';

for (const { name, link, expect } of links) {
  const short = link.replace(/^tools\/([a-z-]+)\//, '$1');
  situation(name, short, expect as unknown as Record<string, number>);
}
