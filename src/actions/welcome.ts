import { SYSTEM_ID } from "../foundry/system.ts";

declare module "fvtt-types/configuration" {
  interface FlagConfig {
    User: { saga: { welcomed: boolean } };
  }
}

export async function markWelcomed(): Promise<void> {
  await game.user.setFlag(SYSTEM_ID, "welcomed", true);
}
