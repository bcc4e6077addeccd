/** Comment lines and a Markdown fence above a text, and the fence's end below it. */
const ABOVE = /^(?:[ \t]*(?:\/\/.*|# .*|```\w*[ \t]*)?(?:\r\n?|\n)){1,20}/;
const FENCE_END = /(?<=[\r\n])```\s{0,20}$/;

function blank(text: string): string {
  return text.replace(/./g, " ");
}

/** Blanks what surrounds JSON that was pasted from a page. Every other character keeps its line and column. */
export function withoutWrapping(text: string): string {
  return text.slice(0, 2000).replace(ABOVE, blank).concat(text.slice(2000)).replace(FENCE_END, blank);
}
