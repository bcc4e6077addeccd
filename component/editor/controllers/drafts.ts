// The unsaved text, kept in the browser for the next visit.
import { asFields } from "../../../core/data/checks.ts";
import { readJson } from "../../../core/data/documents.ts";
import { attempt } from "../../../core/data/errors.ts";
import { readLevelText } from "../../../core/levels/edit/level_text.ts";
import { fingerprint } from "../../../core/math/mix.ts";
import { textOf } from "../../game/attributes.ts";
import { Controller } from "../../game/controllers/controller.ts";
import { windowOf } from "../../game/host.ts";
import { forget, readStored, store } from "../../game/storage.ts";
import type { Desk } from "../desk.ts";
import type { EditorHost } from "../host.ts";

const DRAFT_VERSION = 1;

const SAVE_MILLISECONDS = 300;

interface Draft {
  readonly version: number;
  /** The fingerprint of the text that it was made from. */
  readonly base: string;
  readonly text: string;
}

function readDraft(key: string): Draft | undefined {
  const read = attempt(() => ({ draft: asFields(readJson(readStored(key) ?? "", "a draft", Infinity), "a draft") }));
  const isDraft = read.ok && read.draft.version === DRAFT_VERSION && typeof read.draft.text === "string";
  return isDraft ? read.draft as unknown as Draft : undefined;
}

export class Drafts extends Controller<EditorHost> {
  /** A link has a draft of its own, so that opening one costs no other. */
  link = "";
  readonly #desk: Desk;
  #pending: (() => void) | undefined;
  #timer: ReturnType<typeof setTimeout> | undefined;
  #hasWarned = false;

  constructor(desk: Desk) {
    super(desk.host);
    this.#desk = desk;
  }

  get #key(): string {
    const { host } = this;
    const editors: Element[] = [...(host.getRootNode() as ParentNode).querySelectorAll(host.localName)];
    const name = host.id || host.getAttribute("name") || editors.indexOf(host);
    const { pathname, search } = windowOf(host).location;
    return `draft:${fingerprint([pathname + search, name, textOf(host.src), this.link].join("\n"))}`;
  }

  hostConnected(): void {
    this.listen(windowOf(this.host), "pagehide", () => this.flush());
    this.onDisconnect(() => this.flush());
  }

  /** A draft of the text in hand comes back by itself. One of another text is only offered. */
  offer(): void {
    const desk = this.#desk;
    const { document } = desk;
    const draft = readDraft(this.#key);
    if (!draft || draft.text === document.text) return;
    const restore = (): void => {
      document.commit(readLevelText(draft.text));
      desk.tell({ key: "editor.restored", action: ["discard", () => document.undo()] });
    };
    if (draft.base === fingerprint(document.text)) restore();
    else desk.tell({ key: "editor.staleDraft", action: ["editor.restore", restore] });
  }

  /** Soon, so that a run of edits is written once. */
  keep(original: string): void {
    const [key, { text }] = [this.#key, this.#desk.document];
    this.#pending = () => {
      if (text === original) return forget(key);
      const draft: Draft = { version: DRAFT_VERSION, base: fingerprint(original), text };
      if (store(key, JSON.stringify(draft)) || this.#hasWarned) return;
      this.#hasWarned = true;
      this.#desk.tell({ key: "editor.unkept" });
    };
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.flush(), SAVE_MILLISECONDS);
  }

  flush(): void {
    clearTimeout(this.#timer);
    this.#pending?.();
    this.#pending = undefined;
  }
}
