import type { ControllerHost } from "../host.ts";
import { Controller } from "./controller.ts";

function holdsFiles({ dataTransfer }: DragEvent): boolean {
  return dataTransfer?.types.includes("Files") ?? false;
}

/** Takes a file that is dropped on the element, which the browser would otherwise open in the page's place. */
export class Drops extends Controller {
  readonly #take: (file: File) => void;

  constructor(host: ControllerHost, take: (file: File) => void) {
    super(host);
    this.#take = take;
  }

  hostConnected(): void {
    this.listen(this.host, "dragover", (event) => holdsFiles(event) && event.preventDefault());
    this.listen(this.host, "drop", (event) => {
      const file = event.dataTransfer?.files[0];
      if (!file) return;
      event.preventDefault();
      this.#take(file);
    });
  }
}
