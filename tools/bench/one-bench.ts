import { RULE_BENCHES } from "./rules.ts";

// Each bench has a process of its own, as each run of the simulator has a worker of its own.
console.log(JSON.stringify(RULE_BENCHES[process.argv[2] ?? ""]?.()));
