/**
 * Puts the example for the versions in force on show, until someone uses it. If they change after
 * that, its `data-when` hides it until the script has mounted.
 * It is written into the page, so it can use nothing outside itself.
 */
export function showExample(): void {
  const embed = document.currentScript?.parentElement as HTMLElement;
  const root = embed.querySelector('[data-tool]') as HTMLElement;

  function show(): void {
    const inForce = document.documentElement.dataset.versions?.split(' ');
    for (const { dataset, content } of embed.querySelectorAll('template')) {
      if (!dataset.when?.split(' ').every((version) => inForce?.includes(version))) continue;
      const [shown, wanted] = [root.firstChild, content.firstChild] as [Element, Element];
      wanted.className = shown.className;
      shown.replaceWith(wanted);
      content.append(shown);
      [root.dataset.when, dataset.when] = [dataset.when, root.dataset.when];
    }
  }
  show();
  addEventListener('versions:settled', show);
  for (const type of ['click', 'input', 'mounted'])
    embed.addEventListener(type, () => removeEventListener('versions:settled', show));
}
