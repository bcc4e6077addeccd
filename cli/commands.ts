import type { Command } from "./arguments.ts";
import { convert } from "./commands/convert.ts";
import { edit } from "./commands/edit.ts";
import { lint } from "./commands/lint.ts";
import { page } from "./commands/page.ts";
import { play } from "./commands/play.ts";
import { record } from "./commands/record.ts";
import { replay } from "./commands/replay.ts";
import { scoresAdd, scoresSubmit } from "./commands/scores_add.ts";
import { scoresExport } from "./commands/scores_export.ts";
import { scoresImport } from "./commands/scores_import.ts";
import { scoresList } from "./commands/scores_list.ts";
import { scoresClear, scoresRemove } from "./commands/scores_remove.ts";
import { serve } from "./commands/serve.ts";
import { show } from "./commands/show.ts";
import { simulateCommand } from "./commands/simulate.ts";

export const COMMANDS: readonly Command[] = [
  play,
  edit,
  serve,
  lint,
  show,
  convert,
  page,
  simulateCommand,
  record,
  replay,
  scoresList,
  scoresAdd,
  scoresSubmit,
  scoresRemove,
  scoresClear,
  scoresImport,
  scoresExport,
];
