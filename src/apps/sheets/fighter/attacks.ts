export const upkeepCommands = {};
export const attackCommands = {};
