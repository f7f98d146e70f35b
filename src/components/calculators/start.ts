type Mount = (root: HTMLElement, inChapter: boolean) => void;

const islands = import.meta.glob<{ default: Mount }>('./*.ts', {
  base: '../../lib/tools',
  query: '?island',
});

for (const root of document.querySelectorAll<HTMLElement>('[data-tool]')) {
  const fold = root.closest('details');
  const start = async (): Promise<void> =>
    (await islands[`./${root.dataset.tool}.ts`]?.())?.default(root, fold !== null);
  if (!fold || fold.open) void start();
  else {
    fold.addEventListener('toggle', start, { once: true });
    const openIfLinked = (): void => {
      if (location.hash === `#${fold.id}`) fold.open = true;
    };
    addEventListener('hashchange', openIfLinked);
    openIfLinked();
  }
}
