rowgate: 1
name: typed
table: t.sqlite
tier: silver
gate: {max_bad_rows: 90%}
schema: {columns: [{name: id}, {name: amount, type: integer}]}
tests:
  - {name: sign, kind: range, column: amount, min: 0}
  - {name: drift, kind: row_drift, max_drop: 10%}
