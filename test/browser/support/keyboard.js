const MOST_STOPS = 150;

/** Presses Tab until the control has the focus, so a control that the keyboard cannot reach fails the test. */
export async function tabTo(control) {
  await control.waitFor();
  for (let stops = 0; stops < MOST_STOPS; stops += 1) {
    if (await control.evaluate((element) => element.matches(":focus"))) return;
    await control.page().keyboard.press("Tab");
  }
  throw new Error(`Tab never reached ${control}`);
}

export async function pressOn(control, key = "Enter") {
  await tabTo(control);
  await control.page().keyboard.press(key);
}

/** In a list, typing the start of an entry chooses it. */
export async function typeInto(control, text) {
  await tabTo(control);
  if (await control.evaluate((element) => element.matches("input")))
    await control.page().keyboard.press("ControlOrMeta+a");
  await control.page().keyboard.type(String(text));
}
