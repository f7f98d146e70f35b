import type { JSX } from 'preact';
import type { Figure } from '../../lib/tools/shell/tool.ts';

export function Figures({ figures }: { figures: Figure[] }): JSX.Element {
  return (
    <dl class="figures">
      {figures.map(({ name, label, value, text, grim }) => (
        <div key={name} class={grim ? 'grim' : undefined}>
          <dt>{label}</dt>
          <dd>
            {/* The headline is announced. A dozen figures as well would drown it. */}
            <output name={name} data-value={value} aria-live="off">
              {text}
            </output>
          </dd>
        </div>
      ))}
    </dl>
  );
}
