// Level files as people write them, for the property tests of what rewrites them.
import * as fc from "fast-check";

const SAMPLES = [
  "// mine\nname: A\ndescent: 12s // slow\nlegend: o = 2 #ff8800\n\n-oo- // top\n1#*C\ndrops:\n-3--\n----\n\n// two\nboss: yes\n==o\n1=1\n",
  "Title\n3 2\n0 120 1\n#   # P\n",
  "Level 1\n1221\n2112\nLevel 2\n1111\n22\n\n3333\n",
  '"name:","A",""\n"1","","2"\n,,\n1,=,3\n',
  "1\t\t2\n\t#\t\ndrops:\n\t\t3\n",
  "  1\n 121\n12321\r\n",
  "111\r\n\r\n222\r\n\r\n333\r\ndrops:\r\n1\r\n",
  "format: 2\ntitle: Set\nlives: 5\nname: x\nname: y\nlegend: z = 3\nlegend: m = 1 drop=life\n  .m.@\n  %..@\ndrops:\n  ----\n  -+--\nname:\nlegend: 1 = key\n1m$\n",
  "```\nlegend: q = 1\n1 1 1\n2 2\n```\nlegend: w = 2\n12",
];
const PIECES = [
  ...'\n\n\r\t ,;":=#-—x19é🙂',
  "",
  "",
  "",
  " // c",
  "\n// c\n",
  "\ndrops:\n",
  "\nname: n\n",
  "\nlegend: k = 4\n",
];
const edit = fc.tuple(fc.nat(), fc.integer({ min: 0, max: 3 }), fc.constantFrom(...PIECES));

export const tidyFile = fc.constantFrom(SAMPLES[0], SAMPLES[7], "name: B\n 0 120 1\n #   # P\n", "1,,2\n3,4,5", "1");
export const messyFile = fc.tuple(fc.constantFrom(...SAMPLES), fc.array(edit, { maxLength: 4 })).map(([text, edits]) =>
  edits.reduce((text, [at, cut, piece]) => text.slice(0, at %= text.length + 1) + piece + text.slice(at + cut), text)
);
