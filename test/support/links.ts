import { addressOf, listFiles } from '../../src/integrations/output.ts';
import { readPages } from './site.ts';

const ATTRIBUTES = ['href', 'src', 'action'];
const ADDRESS_TAGS = 'meta[property="og:url"],meta[property="og:image"]';

function linksIn(document: Document): string[] {
  const values = (selector: string, name: string) =>
    [...document.querySelectorAll(selector)].map((element) => element.getAttribute(name) ?? '');
  return [
    ...ATTRIBUTES.flatMap((name) => values(`[${name}]`, name)),
    ...values(ADDRESS_TAGS, 'content'),
  ];
}

/** Each link of a site built for `siteUrl` that leads to no file or fragment, as "page → link". */
export async function brokenLinks(folder: string, siteUrl: string): Promise<string[]> {
  const files = new Set((await listFiles(folder)).map((file) => siteUrl + addressOf(file)));
  const pages = await readPages(folder);
  const fragments = new Set(
    pages.flatMap(({ address, document }) =>
      [...document.querySelectorAll('[id]')].map(({ id }) => `${siteUrl}${address}#${id}`),
    ),
  );
  return pages.flatMap(({ address, document }) =>
    linksIn(document)
      .filter((link) => {
        const { origin, pathname, hash } = new URL(link, siteUrl + address);
        if (origin !== new URL(siteUrl).origin) return false;
        return !(hash ? fragments : files).has(origin + pathname + decodeURIComponent(hash));
      })
      .map((link) => `/${address} → ${link}`),
  );
}
