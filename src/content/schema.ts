import { z } from 'astro/zod';
import { RULE_IDS } from '../lib/data/chapters.ts';
import { TOOL_NAMES } from '../lib/data/tools.ts';
import { SOURCE_IDS } from './sources.ts';

const text = z.string().trim().min(1);

// The length limits are what a chat card has room for.
export const ruleSchema = z.strictObject({
  title: text.max(40),
  answer: text.max(170),
  sources: z.array(z.enum(SOURCE_IDS)).min(1),
  related: z.array(z.enum(RULE_IDS)).min(1),
  facts: z
    .array(z.strictObject({ value: text.max(12), label: text.max(26) }))
    .max(3)
    .default([]),
  tool: z.enum(TOOL_NAMES).optional(),
  preset: z.record(z.string(), z.coerce.string()).optional(),
  aliases: z.array(text).min(5),
});

export const termSchema = z.object({ term: text, definition: text });
