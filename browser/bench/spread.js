export const percentile = (values, share) => values.toSorted((a, b) => a - b)[Math.ceil(values.length * share) - 1];

export const spread = (values) => `median ${percentile(values, 0.5).toFixed(1)} ms, 95% ${percentile(values, 0.95).toFixed(1)} ms (${values.length})`;
