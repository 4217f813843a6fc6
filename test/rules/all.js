/** Every export of the rules, public or not. */
export const rules = Object.assign({}, ...Object.values(import.meta.glob("../../src/rules/**/*.ts", { eager: true })));
