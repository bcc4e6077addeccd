import { DataError } from "../../core/data/errors.ts";
import type { Line } from "../../core/levels/read/diagnostics.ts";
import { splitLines } from "../../core/text/decode.ts";

const MOST_ROW_LENGTH = 5000;

/** A quoted cell may run over several lines. Blank rows, and rules drawn with dashes, are left out. */
export function recordsOf(text: string): Line[] {
  const records: { number: number; text: string }[] = [];
  let isOpen = false;
  splitLines(text).forEach((line, index) => {
    if (isOpen) records[records.length - 1].text += ` ${line}`;
    else if (/[^\s,;|"=:+-]/.test(line)) records.push({ number: index + 1, text: line });
    else return;
    const record = records[records.length - 1];
    if (record.text.length > MOST_ROW_LENGTH) {
      const fault = isOpen ? "a quote is opened and never closed" : `it is over ${MOST_ROW_LENGTH} characters long`;
      throw new DataError(`line ${record.number}: ${fault}`);
    }
    const isOdd = line.split('"').length % 2 === 0;
    isOpen = isOpen ? !isOdd : isOdd && /(^|[,;\t|]) ?"([^"]|"")*$/.test(line);
  });
  if (isOpen) throw new DataError(`line ${records.at(-1)!.number}: a quote is opened and never closed`);
  return records;
}
