import { requireGM } from "../../actions/permission.ts";

export async function openRepresentative(): Promise<void> {
  requireGM();
  await new (await import("./representative.ts")).RepresentativeWindow().render({ force: true });
}

export async function openVolley(): Promise<void> {
  requireGM();
  await new (await import("./volley.ts")).VolleyWindow().render({ force: true });
}
