rowgate: 1
name: refunds
table: t.csv
tier: silver
gate: {max_bad_rows: 90%}
schema:
  columns: [{name: id}, {name: amount, type: integer}]
tests:
  - {name: sign, kind: range, column: amount, min: 0}
waivers:
  - {test: sign, row: {id: 004, amount: -4}, reason: A refund, until: 2999-12-31}
