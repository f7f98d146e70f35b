// In a chapter, a calculator and its styles are fetched when it is opened. Its file mounts it.
const islands = import.meta.glob('./*.ts', { base: '../../lib/tools', query: '?island' });

for (const fold of document.querySelectorAll<HTMLDetailsElement>('.folded')) {
  const start = async (): Promise<void> => {
    if (!fold.open) return;
    await import('./adopt-styles.ts');
    await islands[`./${fold.id.replace('tool-', '')}.ts`]?.();
  };
  const openIfLinked = (): void => {
    if (location.hash === `#${fold.id}`) fold.open = true;
  };
  fold.addEventListener('toggle', start);
  addEventListener('hashchange', openIfLinked);
  void start();
}
