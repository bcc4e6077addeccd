/** How many hyphens an en dash and an em dash may stand for, likeliest first. */
export const DASH_WIDTHS: readonly (readonly number[])[] = [[1, 1], [1, 2], [2, 3], [2, 2], [1, 3]];

/** Undoes what a word processor or a web page does to typed text. */
export function asTyped(text: string, [en, em]: readonly number[] = DASH_WIDTHS[0]): string {
  if (!/[\u200b-\u2212]/.test(text)) return text;
  return text.replace(/[\u2010-\u2012\u2212]/g, "-").replace(/–/g, "-".repeat(en)).replace(/[—―]/g, "-".repeat(em))
    .replace(/…/g, "...").replace(/[“”]/g, '"').replace(/\u200b/g, "");
}
