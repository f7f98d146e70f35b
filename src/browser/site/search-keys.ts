/** Sends `/` and Ctrl-K to the page's search box, and loads search once that box is used. */
export function bindSearch(): void {
  const box = document.querySelector('[role=search] input') as HTMLInputElement;
  const start = () => import('../search/box.ts');
  box.addEventListener('focus', start);
  // The search page, or Back to a page that was left from its results.
  if (box.autofocus || box === document.activeElement || history.state?.search) start();

  document.addEventListener('keydown', (event) => {
    const typing = (event.target as Element).matches('input,textarea,select');
    const asked = event.ctrlKey || event.metaKey ? event.key === 'k' : event.key === '/' && !typing;
    if (!asked || document.querySelector(':modal')) return;
    event.preventDefault();
    // A phone's header has no room for the box.
    if (!box.offsetWidth) return box.form?.submit();
    box.focus();
    box.select();
  });
}
