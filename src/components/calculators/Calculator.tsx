import type { ComponentChildren, JSX } from 'preact';
import { toolHref } from '../../browser/addresses.ts';
import type { ToolName } from '../../lib/data/tools.ts';
import { chatSafe } from '../../lib/text/chat.ts';
import { joined, titled } from '../../lib/text/format.ts';
import { DicePrompts } from '../ui/DicePrompts.tsx';
import { Fields } from '../ui/Fields.tsx';
import { Figures } from '../ui/Figures.tsx';
import { OddsTable } from '../ui/OddsTable.tsx';
import { ShareButton } from '../ui/ShareButton.tsx';
import { Working } from '../ui/Working.tsx';
import { Odds } from './Odds.tsx';
import { ResultBar } from './ResultBar.tsx';
import type { CalculatorState } from './use-calculator.ts';

interface Props {
  scope: string;
  /** The tool page that reproduces this calculator, if one does. */
  page?: ToolName | undefined;
  state: CalculatorState;
  ready?: boolean;
  onApply?: (() => void) | undefined;
  /** A notice for the result bar. */
  children?: ComponentChildren;
}

export function Calculator({
  scope,
  page,
  state,
  ready = true,
  onApply,
  children,
}: Props): JSX.Element {
  const { forecast, verdict, prompts, lines, unused } = state;
  const headline = verdict?.headline ?? forecast?.headline ?? '';
  const chatText = () =>
    joined(
      ' ',
      page && `${titled(page)}:`,
      chatSafe(headline),
      page && `${location.origin}${toolHref(page)}?${state.query}`.replace(/\?$/, ''),
    );

  return (
    <form
      class={ready ? 'calc ready' : 'calc'}
      autocomplete="off"
      onSubmit={(event) => event.preventDefault()}
    >
      <div>
        <Fields scope={scope} fields={state.fields} onChange={state.setField} />
        {prompts.length > 0 && (
          <>
            <p class="eyebrow">Tap Roll, or type real dice</p>
            <DicePrompts scope={scope} prompts={prompts} onType={state.typeRoll} />
          </>
        )}
        {unused.length > 0 && (
          <p class="warning" role="alert">
            Nothing here calls for {unused.join(' or ')}, so that roll isn’t used.
          </p>
        )}
      </div>
      <div>
        {forecast?.table && <OddsTable table={forecast.table} lit={verdict?.row} />}
        {!!verdict?.figures.length && (
          <>
            <p class="eyebrow">Result</p>
            <Figures figures={verdict.figures} />
          </>
        )}
        {!verdict && forecast && <Odds forecast={forecast} />}
        {lines.length > 0 && (
          <>
            <p class="eyebrow">Working</p>
            <Working lines={lines} />
          </>
        )}
        {verdict && forecast && <Odds forecast={forecast} />}
        {forecast && <ShareButton label="Copy for chat" text={chatText} />}
      </div>
      <ResultBar state={state} headline={headline} onApply={onApply}>
        {children}
      </ResultBar>
    </form>
  );
}
