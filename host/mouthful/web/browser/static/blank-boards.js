// The ready UF2 of each board, if the site was built with them. One is fetched only when asked for.

import { WordedError } from "./dialog.js";
import { element, say } from "./elements.js";
import { save } from "./files.js";
import { Packs } from "./packs.js";

export class BlankBoards {
  #images;

  // Each has a `title`, the name of its BOOTSEL `drive`, its `file`'s name, a `url` and `bytes`.
  constructor(images) {
    this.#images = images;
  }

  wire(page, dialog) {
    const choice = element("blank-choice");
    element("blank-steps").hidden = this.#images.length === 0;
    element("no-images").hidden = this.#images.length > 0;
    choice.replaceChildren(...this.#images.map(({ title }) => new Option(title)));
    const describe = () => {
      const { drive = "" } = this.#images[choice.selectedIndex] ?? {};
      say(element("blank-drag"), page.words().blank_drag.replace("{drive}", drive));
      element("blank-file").hidden = true;
    };
    choice.onchange = element("blank").ontoggle = describe;
    element("blank-get").onclick = async () => {
      const image = this.#images[choice.selectedIndex];
      try {
        const bytes = await new Packs({ image }, () => {}).gunzipped("image");
        save(element("blank-file"), new File([bytes], image.file));
        dialog.showProblem("");
      } catch {
        dialog.showFailure(new WordedError("not_downloaded"));
      }
    };
  }
}
