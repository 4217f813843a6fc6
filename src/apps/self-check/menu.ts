/** Foundry's settings menu needs a class at start-up. This one stands in for the window, which loads on first use. */
export class SelfCheckMenu extends foundry.applications.api.ApplicationV2 {
  override async render(): Promise<this> {
    await (await import("./window.ts")).openSelfCheck();
    return this;
  }
}
