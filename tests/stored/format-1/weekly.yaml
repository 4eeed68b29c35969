# Model-made. It has every key of the first release.
rowgate: 1
name: weekly
description: Weekly orders
table: week-3.csv
tier: silver
read: {delimiter: ";", quote: '"', encoding: utf-8, header_row: 1, header_rows: 1, skip_last_rows: 0,
       null_values: [n/a], trim: true, multiline: true}
schema:
  allow_new_columns: false
  action: drop
  threshold: 1
  columns:
    - {name: id, nullable: false, aliases: [order], description: The order's number}
    - {name: status, replace: {PAID: paid}, null_values: ["-"], position: 2}
    - {name: amount, type: decimal, decimal_mark: ",", thousands: ["."], symbols: [€], negatives: [parentheses]}
    - {name: ordered, type: datetime, format: DD.MM.YYYY hh:mm, zone: Europe/Berlin}
    - {name: gift, type: boolean, true_values: [ja], false_values: [nein], presence: optional}
    - {name: password, presence: forbidden}
tests:
  - {kind: unique, columns: [id], keep: last, allow_nulls: true, tags: [keys]}
  - {kind: not_null, column: status, action: warn, description: Sales fills this in}
  - {kind: range, column: amount, above: 0, max: 5000, threshold: 50%}
  - {kind: in_set, column: status, values: [new, paid], ignore_case: true}
  - {kind: not_in_set, column: id, values: ["${id}"]}
  - {kind: pattern, column: id, regex: "A[0-9]+"}
  - {kind: length, column: id, min: 2, max: 8, enabled: false}
  - {name: gifts, kind: condition, expression: amount < 100, where: gift, allow_no_rows: true}
  - {kind: row_count, min: 3, max: 100, tolerance: 1}
  - {kind: row_drift, max_drop: 25%, max_rise: 3, baseline: median 3}
gate: {max_bad_rows: 50%, allow_empty: false}
