// The player's options: the text of a file, and then what has been set here.
import { localSettings } from "./local-storage";
import { keepOptionsFile, keepSettings, keptOptions, nameOfSetting } from "./storage";

export class KeptOptions {
  /** Decides between the sections of a CHOOSE. */
  readonly choice = crypto.getRandomValues(new Uint16Array(1))[0];

  private constructor(
    public file: string,
    public settings: string[],
  ) {}

  static async load(failed: (error: unknown) => void): Promise<KeptOptions> {
    const { file = "", settings = [] } = (await keptOptions().catch(failed)) ?? {};
    return new KeptOptions(file, [...settings, ...localSettings()]);
  }

  /** They hold for this visit even if they cannot be kept. */
  async add(settings: string[]) {
    this.forget(settings.map(nameOfSetting));
    this.settings.push(...settings);
    await keepSettings(settings);
  }

  /** What the file sets, by `names`, takes the place of what was set here before. */
  async setFile(file: string, names: string[]) {
    this.file = file;
    this.forget(names);
    await keepOptionsFile(file, names);
  }

  private forget(names: string[]) {
    this.settings = this.settings.filter((setting) => !names.includes(nameOfSetting(setting)));
  }
}
