# Model-made. Its history has one run, of a to d and 1 to 4.
rowgate: 1
name: weekly
table: week-2.csv
schema:
  columns:
    - {name: word}
    - {name: amount, type: decimal}
tests:
  - {kind: column_drift, column: word, max_distribution_change: 25%}
  - {kind: column_drift, column: amount, max_mean_change: 10%, max_distribution_change: 25%}
