import type { ToolName } from '../../lib/data/tools.ts';
import type { AnyTool } from '../../lib/tools/shell/tool.ts';

export const loadTool = async (name: ToolName): Promise<AnyTool> =>
  ((await import(`../../lib/tools/${name}.ts`)) as { tool: AnyTool }).tool;
