import type { JSX } from 'preact';
import { ruleHref } from '../../browser/addresses.ts';
import type { Citation } from '../../lib/rules/steps.ts';
import { titled } from '../../lib/text/format.ts';
import type { Line, ReasonText } from '../../lib/text/working.ts';

export function RuleLink({
  rule,
  ruling,
  text = titled(rule),
}: Citation & { text?: string }): JSX.Element {
  return (
    <a href={ruleHref(rule)} data-rule={rule}>
      {text}
      {ruling && <i> ruling</i>}
    </a>
  );
}

export function Reasons({ reasons }: { reasons: ReasonText[] }): JSX.Element {
  return (
    <>
      {reasons.map(({ cancelled, ...reason }, index) =>
        cancelled ? (
          <span key={index}>
            <s>
              <RuleLink {...reason} />
            </s>{' '}
            cancelled
          </span>
        ) : (
          <RuleLink key={index} {...reason} />
        ),
      )}
    </>
  );
}

export function Working({ lines }: { lines: Line[] }): JSX.Element {
  return (
    <ol class="working">
      {lines.map(({ text, dice, reasons, rule, ruling }, index) => (
        <li key={index}>
          {text}
          <div class="reasons">
            {dice.map((thrown, index) => (
              <b key={index}>{thrown}</b>
            ))}
            <Reasons reasons={reasons} />
            <RuleLink rule={rule} text={`${ruling ? 'Ruling' : 'Rule'}: ${titled(rule)}`} />
          </div>
        </li>
      ))}
    </ol>
  );
}
