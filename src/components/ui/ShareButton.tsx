import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { shareText } from '../../browser/share.ts';

const NOTICE_MS = 2500;

export function ShareButton({ label, text }: { label: string; text: () => string }): JSX.Element {
  const [notice, setNotice] = useState('');
  const share = async () => {
    setNotice({ shared: '', copied: 'Copied', failed: 'Couldn’t copy' }[await shareText(text())]);
    setTimeout(setNotice, NOTICE_MS, '');
  };
  return (
    <button type="button" class="button" aria-live="polite" onClick={share}>
      {notice || label}
    </button>
  );
}
