# Model-made orders. week-1.csv passes the gate; week-2.csv has more bad rows than the gate allows.
rowgate: 1
name: deliveries
table: week-1.csv
tier: silver
schema:
  columns:
    - {name: order_id, nullable: false}
    - {name: customer, nullable: false}
    - {name: country}
    - {name: status, nullable: false}
    - {name: quantity, type: integer}
    - {name: amount, type: decimal, nullable: false}
    - {name: ordered, type: date, nullable: false}
    - {name: shipped, type: date}
tests:
  - {kind: unique, columns: [order_id]}
  - {kind: in_set, column: status, values: [new, paid, shipped, returned]}
  - {kind: range, column: amount, above: 0, max: 1000, threshold: 3}
  - name: ships_after_order
    kind: condition
    expression: shipped >= ordered
    where: shipped IS NOT NULL AND ordered IS NOT NULL
  - {kind: row_drift, max_drop: 10%, max_rise: 20%, baseline: 1000}
gate: {max_bad_rows: 2%}
