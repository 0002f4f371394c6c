/** What is over its limit so far. The benchmark goes on, and fails at its end. */
export const breaches = []

/** A figure that could not be measured is a breach too. */
export function enforce(name, figure, limit, unit) {
  if (!(figure <= limit))
    breaches.push(`${name}: ${Number(figure.toFixed(3))}${unit}, and the limit is ${limit}${unit}.`)
}
