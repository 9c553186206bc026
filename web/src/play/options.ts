// The dialog for options, one by one or from a file.
import { button, element, field, note } from "../dom";
import type { Engine } from "../engine";
import { type Findable, openDialog, searchField } from "./dialog";
import type { KeptOptions } from "./kept-options";

const largestFile = 1 << 20;

interface Option {
  name: string;
  meaning: string;
  choices: string[];
  value: boolean | number | string;
}

interface Listing {
  options: Option[];
  warnings: { line: number; text: string }[];
  /** The names of those that the player has set. */
  given: string[];
}

type Control = HTMLInputElement | HTMLSelectElement;

export const optionsOf = (engine: Engine, options: object, more: object = {}) =>
  engine.ask<Listing>({ do: "options", options, ...more });

function controlFor({ choices, value }: Option): Control {
  if (typeof value === "boolean") return element("input", { type: "checkbox" });
  if (choices.length) return element("select", {}, ...choices.map((choice) => element("option", {}, choice)));
  return element("input", { autocomplete: "off", autocapitalize: "off", spellcheck: false });
}

const isSwitch = (control: Control): control is HTMLInputElement => control.type === "checkbox";

const settingOf = (name: string, control: Control) =>
  isSwitch(control) ? `${control.checked ? "" : "!"}${name}` : `${name}:${control.value}`;

class OptionsDialog {
  private readonly controls = new Map<string, Control>();
  private readonly text = element("textarea", { rows: 6, spellcheck: false, autocapitalize: "off" });
  private readonly warnings = element("ul", { className: "warnings", ariaLabel: "Warnings" });
  private readonly outcome = element("p", { className: "note", role: "status" }, "Changes are kept at once.");

  constructor(
    private readonly engine: Engine,
    private readonly kept: KeptOptions,
    private readonly rules: string,
    private readonly changed: () => void,
  ) {}

  open() {
    const all = this.list().options.map((option) => this.findable(option));
    const rows = element("ul", { className: "entries" }, ...all.map(({ row }) => row));
    this.text.value = this.kept.file;
    this.refresh();
    const top = [searchField("Search the options", all)];
    openDialog("Options", [this.fileSection(), rows], { className: "wide tall options", top, foot: [this.outcome] });
  }

  private list(change?: string): Listing {
    return optionsOf(this.engine, this.kept, { rules: this.rules, change });
  }

  private findable(option: Option): Findable {
    const { name, meaning } = option;
    const control = controlFor(option);
    control.onchange = () => this.report(() => this.change(settingOf(name, control)));
    this.controls.set(name, control);
    const words = element("span", {}, name, " ", element("small", {}, meaning));
    const row = element("li", {}, element("label", { className: "entry" }, words, control));
    return {
      row,
      name,
      words: `${name} ${meaning}`,
      choose: () => (isSwitch(control) ? control.click() : control.focus()),
    };
  }

  private fileSection(): HTMLElement {
    const picker = element("input", { type: "file" });
    picker.onchange = () => this.report(() => this.pick(picker));
    this.text.placeholder = "OPTIONS=autopickup,pickup_types:$?!";
    return element(
      "details",
      { open: this.kept.file !== "" },
      element("summary", {}, "An options file"),
      note("A .nethackrc is read as the terminal reads it.  What is about a terminal's looks has no effect here."),
      field("Pick the file", picker),
      field("Or paste its text", this.text),
      button("Use this text", () => this.report(() => this.use(this.text.value))),
      this.warnings,
    );
  }

  private async change(setting: string): Promise<string> {
    this.list(setting);
    await this.apply(this.kept.add([setting]));
    return `Kept: ${setting}`;
  }

  private async pick(picker: HTMLInputElement): Promise<string> {
    const bytes = new Uint8Array(await picker.files![0].slice(0, largestFile + 1).arrayBuffer());
    picker.value = "";
    this.text.value = this.engine.ask<{ text: string }>({ do: "decode" }, bytes).text;
    return this.use(this.text.value);
  }

  private async use(file: string): Promise<string> {
    const { given, warnings } = optionsOf(this.engine, { file, choice: this.kept.choice });
    await this.apply(this.kept.setFile(file, given));
    return warnings.length ? "The file is in use, but for the lines that are listed." : "The file is in use.";
  }

  /** The game has them before the disk does, so that the next key is read by them. */
  private async apply(keeping: Promise<void>) {
    this.changed();
    await keeping;
  }

  private async report(work: () => Promise<string>) {
    const outcome = await work().catch((error: Error) => error);
    this.outcome.textContent = outcome instanceof Error ? outcome.message : outcome;
    this.outcome.className = outcome instanceof Error ? "warnings" : "note";
    this.refresh();
  }

  /** One option may change others. */
  private refresh() {
    const { options, warnings } = this.list();
    for (const { name, value } of options) {
      const control = this.controls.get(name)!;
      if (isSwitch(control)) control.checked = value === true;
      else if (control !== document.activeElement) control.value = String(value);
    }
    this.warnings.replaceChildren(...warnings.map(({ line, text }) => element("li", {}, `Line ${line}: ${text}`)));
  }
}

/** `rules` decide the defaults. */
export function showOptions(engine: Engine, kept: KeptOptions, rules: string, changed: () => void) {
  new OptionsDialog(engine, kept, rules, changed).open();
}
