import { href } from './addresses.ts';

// Plain HTTP has no service workers, and `astro dev` builds none.
if (import.meta.env.PROD && navigator.serviceWorker) {
  addEventListener('load', async () => {
    // With no signal both calls fail, and the next visit tries again.
    const ignore = () => {};
    navigator.serviceWorker.register(href('sw.js')).catch(ignore);
    const registration = await navigator.serviceWorker.ready;
    document.getElementById('offline-status')?.append('✓ Ready offline');
    registration.active?.postMessage('loaded');
    registration.update().catch(ignore);
  });
}
