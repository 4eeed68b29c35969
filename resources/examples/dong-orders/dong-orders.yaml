# Model-made orders in dong, where 1.250.000, 1,250,000 and 1250000 are the same amount.
rowgate: 1
name: dong-orders
table: orders.csv
tier: silver
schema:
  columns:
    - {name: order_id, nullable: false}
    - {name: city}
    - {name: amount, type: integer, thousands: [".", ","], nullable: false}
    - {name: currency}
    - {name: ordered, type: date, format: DD/MM/YYYY}
tests:
  - {kind: unique, columns: [order_id]}
  - {kind: range, column: amount, above: 0}
  - {kind: in_set, column: currency, values: [VND]}
gate: {max_bad_rows: 5%}
