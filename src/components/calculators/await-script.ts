/**
 * Looks after a calculator's HTML until its script has mounted it: says that it is loading or has
 * failed, and keeps each tap for it. The HTML already answers an address with no inputs, so a
 * newcomer who follows one fetches the script with their first touch. Anyone else does at once.
 * It is written into the page, so it can use nothing outside itself.
 */
export function awaitScript(storagePrefix: string): void {
  const embed = document.currentScript?.parentElement as HTMLElement;
  const signal = embed.querySelector('.signal') as HTMLElement;
  const isHidden = document.documentElement.matches('.linked');
  const taps: [button: HTMLElement, look: string][] = [];
  let failed = false;
  let started = false;

  function say(text: string): void {
    if (!failed) Object.assign(signal, { textContent: text, hidden: false });
  }
  const wait = (): void => say('Loading the calculator…');
  function fail(): void {
    say('The calculator didn’t load. Check your signal, then reload.');
    failed = true;
  }
  function start(): void {
    if (started) return;
    started = true;
    // Unlike `import()`, this holds back the page's load event, and with it the offline copy.
    const script = { type: 'module', src: embed.dataset.script, onerror: fail };
    embed.append(Object.assign(document.createElement('script'), script));
    if (isHidden) setTimeout(wait, 3000);
    setTimeout(fail, 20_000);
  }

  // Until the form is well in view, its result bar would cover all that shows of it.
  const place = (): unknown =>
    embed.classList.toggle(
      'away',
      embed.getBoundingClientRect().top > Math.max(innerHeight / 2, 300),
    );
  addEventListener('scroll', place);
  place();

  embed.onclick = ({ target }) => {
    const button = (target as Element).closest('button');
    if (button) taps.push([button, button.className]);
    wait();
  };
  embed.addEventListener('mounted', async () => {
    embed.onclick = null;
    signal.remove();
    for (const [button, look] of taps) {
      await new Promise((done) => setTimeout(done));
      // Dice typed meanwhile may have made Roll into Roll again.
      if (button.className === look) button.click();
    }
  });

  function hasOwnData(): boolean {
    try {
      return Object.keys(localStorage).some((key) =>
        RegExp(`^${storagePrefix}(campaign|table)`).test(key),
      );
    } catch {
      return false;
    }
  }
  const isRemembered = Object.keys(history.state ?? {}).some((key) => /^calculator:/.test(key));
  const hasVisited =
    navigator.serviceWorker?.controller || document.referrer.startsWith(`${origin}/`);
  if (isHidden || isRemembered || hasVisited || hasOwnData()) return start();
  embed.querySelector('.calc')?.classList.add('ready');
  for (const type of ['pointerdown', 'wheel', 'keydown', 'focusin', 'input', 'click', 'storage'])
    addEventListener(type, start, { passive: true });
  // A pointer that only rests on the page as it loads counts as a move too.
  document.addEventListener(
    'pointermove',
    ({ movementX, movementY }) => (movementX || movementY) && start(),
  );
}
