import { splitList } from '../links/typed.ts';
import type { Field } from '../links/fields.ts';
import { Form } from '../links/form.ts';
import type { Params } from '../links/query.ts';
import { logged, Refused, type Action } from './action.ts';
import type { Campaign } from './schema.ts';

/** A form whose defaults are the campaign's own values, and the action that saves it. */
export type Edit = (form: Form, campaign: Campaign) => Action;

/**
 * Saves what was typed. It is read afresh against the latest campaign, so fields that weren't
 * touched keep whatever another tab has made of them.
 */
export const saveEdit =
  (edit: Edit, params: Params): Action =>
  (draft, campaign) => {
    const form = new Form(params);
    const action = edit(form, campaign);
    const bad = form.fields.find(({ problem }) => problem);
    if (bad) throw new Refused(`${bad.label}: ${bad.problem}.`);
    return action(draft, campaign);
  };

function shown(field: Field, text: string): string {
  if (field.kind === 'toggle') return text === '1' ? 'yes' : 'no';
  if (field.kind === 'choice') return field.choices[text] ?? text;
  const value =
    field.kind === 'picks'
      ? splitList(text)
          .map((id) => field.choices[id])
          .join(', ')
      : text;
  return value.trim() || 'none';
}

/** The log's line for a form: each value that changed. Nothing, if none did. */
export function changesIn(subject: string, { fields }: Form): ReturnType<Action> {
  const changes = fields
    .filter(({ text, defaultText }) => text !== defaultText)
    .map((field) =>
      field.secret
        ? `${field.label} changed`
        : `${field.label} ${shown(field, field.defaultText)} → ${shown(field, field.text)}`,
    );
  return changes.length ? logged(`${subject}: ${changes.join('; ')}.`) : undefined;
}

export const SIDES = { party: 'The party', enemy: 'Others' };

export const namesById = (items: { id: string; name: string }[]): Record<string, string> =>
  Object.fromEntries(items.map(({ id, name }) => [id, name]));
