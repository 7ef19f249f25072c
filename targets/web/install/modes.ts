import { MODES } from "../../edition/modes";
import { create, element } from "../dom";
import { titleOf } from "./titles";

// The form's boxes for the config's "modes". With all of them ticked it has no list, and gets as many as fit.

const boxes = () => [...element("install-modes").querySelectorAll("input")];

export function createModeBoxes() {
  const labels = MODES.map((mode) =>
    create(
      "label",
      {},
      create("input", { type: "checkbox", name: "modes", value: mode }),
      titleOf("modes", mode),
    ),
  );
  element("install-modes").append(...labels);
}

export function tickModes(list: string | undefined) {
  for (const box of boxes()) box.checked = list?.split(",").includes(box.value) ?? true;
}

export function tickedModes() {
  const ticked = boxes().flatMap(({ checked, value }) => (checked ? [value] : []));
  return ticked.length < MODES.length ? ticked.join() : undefined;
}
