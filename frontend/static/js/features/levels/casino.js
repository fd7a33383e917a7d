import { boot } from "../../lib/boot.js";

/** The body of `POST /games` for the rules that keep a tally. As at Canfield’s own tables, the deal comes with no promise. */
export const casinoDeal = () => ({
  rules: Object.keys(boot.rule_sets).find((name) => boot.rule_sets[name].tally),
  winnable: false,
});
