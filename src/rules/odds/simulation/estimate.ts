/** A figure from sampling, with the range in which the true one lies 95 times in 100. */
export interface Estimate {
  mean: number;
  low: number;
  high: number;
}

export const Z_95 = 1.96;

/** Wilson's interval, which stays honest about something that never happened, or always did. */
export function chanceEstimate(times: number, trials: number): Estimate {
  const weight = Z_95 ** 2;
  const centre = (times + weight / 2) / (trials + weight);
  const margin = (Z_95 * Math.sqrt(Math.max(0, (times * (trials - times)) / trials) + weight / 4)) / (trials + weight);
  return { mean: times / trials, low: Math.max(0, centre - margin), high: Math.min(1, centre + margin) };
}

/** For an amount that cannot be negative. */
export function meanEstimate(total: number, squares: number, trials: number): Estimate {
  const mean = total / trials;
  const variance = Math.max(0, squares - total * mean) / Math.max(1, trials - 1);
  const margin = Z_95 * Math.sqrt(variance / trials);
  return { mean, low: Math.max(0, mean - margin), high: mean + margin };
}
