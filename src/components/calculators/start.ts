for (const root of document.querySelectorAll<HTMLElement>('[data-tool]')) {
  const fold = root.closest('details');
  const start = async (): Promise<void> => (await import('./mount.tsx')).mount(root, fold !== null);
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

export {};
