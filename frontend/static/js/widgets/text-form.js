/** A form of text fields and one button, which shows the server's refusal under the fields. */

import { el } from "../lib/dom.js";

/** @typedef {{label: string, value: string, placeholder?: string, autocomplete?: string, autofocus?: boolean}} Field */

let forms = 0;

/**
 * @param {Field[]} fields
 * @param {string} action the button's label
 * @param {(...values: string[]) => Promise<unknown>} save a second press is ignored until it settles
 */
export function textForm(fields, action, save) {
  const problem = el("p", { id: `form-problem-${++forms}`, class: "error-text", role: "alert" });
  const shared = { class: "input", dir: "auto", spellcheck: "false", "aria-describedby": problem.id };
  const inputs = fields.map(({ label: _, ...props }) => el("input", { ...shared, ...props }));
  const button = el("button", { class: "button primary" }, action);

  async function onsubmit(/** @type {Event} */ event) {
    event.preventDefault();
    if (button.hasAttribute("aria-disabled")) return;
    button.setAttribute("aria-disabled", "true");
    const refusal = await save(...inputs.map((input) => input.value)).then(
      () => "",
      (error) => error.message,
    );
    button.removeAttribute("aria-disabled");
    problem.textContent = refusal;
    if (inputs.length === 1) inputs[0].setAttribute("aria-invalid", String(Boolean(refusal)));
  }

  for (const input of inputs) input.addEventListener("focus", () => input.select(), { once: true });
  const labels = fields.map(({ label }, n) => el("label", { class: "field" }, label, inputs[n]));
  return el(
    "form",
    { class: "text-form stack", onsubmit },
    labels.slice(0, -1),
    el("div", null, labels.at(-1), problem),
    button,
  );
}
