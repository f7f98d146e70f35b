import type { ToolName } from '../../lib/data/tools.ts';
import { MARK_IF_LINKED } from '../frame/linked.ts';

/** The script that mounts a calculator. The build gives it its real address. */
export const islandOf = (name: ToolName): string => `/src/lib/tools/${name}.ts?island`;

/** A link's answer waits for that script, so it is asked for before the rest of the page is read. */
export const PRELOAD_IF_LINKED =
  `${MARK_IF_LINKED}&&document.head.append(Object.assign(document.createElement("link"),` +
  '{rel:"modulepreload",href:document.currentScript.dataset.script}));';
