// Spells a text in bricks.
import { DataError, quote } from "../data.ts";
import { asTyped } from "./cells.ts";
import { type Cell, type Level, makeLevel } from "./level.ts";

/** Each glyph is five rows, top first. Each row is a base-32 digit, whose bits are its bricks. */
const FONT = ("A25755 B65656 C34443 D65556 E74647 F74644 G78b97 H55755 I72227 J11152 K9aca9 L44447 Mhrlhh N9db99 " +
  "O69996 P65644 Q699a5 R65655 S34216 T72222 U55557 Vhhha4 Whhlrh X55255 Y55222 Z71247 075557 126227 271747 371317 " +
  "455711 574717 674757 771122 875757 975717 .00001 ,00012 !11101 ?61202 :01010 ;01012 '11000 \"55000 -00700 +02720 " +
  "=07070 _00007 /11244 (12221 )21112 <12421 >42124 *52500 #avava %pq4bj &4a5ad @ehngf $7c63e").split(" ");

const GLYPHS = new Map(FONT.map((entry) => {
  const rows = [...entry.slice(1)].map((digit) => parseInt(digit, 32).toString(2));
  const width = Math.max(...rows.map((row) => row.length));
  return [entry[0], rows.map((row) => row.padStart(width, "0"))];
})).set(" ", ["0", "0", "0", "0", "0"]);

const COLORS = ["#ff5d8f", "#ff9a3d", "#ffd23f", "#5ee08a", "#2fd9e8"];
const MAX_TEXT_LENGTH = 80;

/** Breaks at spaces, and inside a word only if it is longer than a line. */
function wrap(text: string, width: number): string[] {
  const lines: string[] = [];
  for (const word of text.split(" ").flatMap((word) => word.match(/.{1,15}/g)!)) {
    const joined = `${lines.at(-1)} ${word}`;
    if (lines.length > 0 && joined.length <= width) lines[lines.length - 1] = joined;
    else lines.push(word);
  }
  return lines;
}

/** Throws a `DataError` for a text that cannot be spelt. */
export function spell(name: string): Level {
  const plain = asTyped(name.normalize("NFKD")).replace(/\p{M}/gu, "").replace(/[‘’]/g, "'");
  const text = plain.replace(/\s+/g, " ").trim().toUpperCase();
  const unknown = [...text].find((character) => !GLYPHS.has(character));
  if (unknown) throw new DataError(`${quote(unknown)} cannot be spelt in bricks: use A–Z, digits and punctuation`);
  if (text === "" || text.length > MAX_TEXT_LENGTH) throw new DataError(`it needs 1 to ${MAX_TEXT_LENGTH} characters`);
  const rows = wrap(text, Math.min(15, Math.max(6, Math.ceil(Math.sqrt(text.length * 3))))).flatMap((line) => [
    "",
    ...COLORS.map((_, row) => [...line].map((character) => GLYPHS.get(character)![row]).join("0")),
  ]);
  const columns = Math.max(9, ...rows.map((row) => row.length)) + 2;
  const cells = rows.map((row, index) =>
    [...row.padStart((columns + row.length) >> 1, "0").padEnd(columns, "0")].map((bit): Cell | null =>
      bit === "1" ? { kind: "plain", toughness: 1, color: COLORS[index % 6 - 1] } : null
    )
  );
  // A short text sits lower, clear of the top wall.
  const margin = new Array(cells.length <= 6 ? 2 : 0).fill(cells[0]);
  return makeLevel([...margin, ...cells], { name: name.trim() });
}
