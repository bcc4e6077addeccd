import { type Command, formatFlag } from "../arguments.ts";
import { FINDINGS, FINE } from "../errors.ts";
import { isMisread, levelsIn, loadLevelFiles, showDiagnostics } from "../level_files.ts";
import { contactSheet, terminalPicture } from "../reporters/level_pictures.ts";
import { print, printJson } from "../terminal.ts";

export const show: Command = {
  name: "show",
  operands: "PATH…",
  operandCount: [1, Infinity],
  about: "Draws levels in the terminal, or as an SVG contact sheet.",
  flags: { format: formatFlag("svg") },
  example: "breakout show my-levels --format svg > sheet.svg",
  async run(args): Promise<number> {
    const files = await loadLevelFiles(args.operands);
    showDiagnostics(files);
    const levels = levelsIn(files);
    const format = args.text("format");
    if (format === "json") printJson({ levels });
    else if (levels.length > 0) print(format === "svg" ? contactSheet(levels) : levels.map(terminalPicture).join("\n"));
    return files.some(isMisread) ? FINDINGS : FINE;
  },
};
