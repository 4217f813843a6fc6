import { expectSame, type Step, steps } from "./step.ts";

/** A saved page of spells goes through this on its way into their descriptions. */
function checkCleaning(): void {
  const cleaned = foundry.utils.cleanHTML('<p onclick="1">A <b>spell</b></p><script>1</script>');
  expectSame(
    "foundry.utils.cleanHTML",
    [cleaned.includes("<b>spell</b>"), /onclick|<script/.test(cleaned)],
    [true, false],
  );
}

export function tableSteps(): Step[] {
  return steps({ cleanHtml: checkCleaning });
}
