# Model-made invoice lines, with their customers and the ledger that they should add up to.
rowgate: 1
name: reconciliation
table: orders.csv
tier: silver
params: {invoices: 150}
lookups:
  customers: customers.csv
  ledger: ledger.csv
schema:
  columns:
    - {name: invoice, nullable: false}
    - {name: line, type: integer, nullable: false}
    - {name: customer, type: integer, nullable: false}
    - {name: invoiced, type: date, nullable: false}
    - {name: month, nullable: false}
    - {name: amount, type: decimal, nullable: false}
    - {name: currency}
tests:
  - {kind: unique, columns: [invoice, line]}
  - {name: known_customer, kind: references, columns: [customer], table: customers, table_columns: [id], filled: [email]}
  - {kind: format, column: currency, format: currency}
  - {kind: ordered, column: invoiced}
  - {name: all_invoices, kind: aggregate, function: count_distinct, column: invoice, equals: "${invoices}"}
  - name: matches_ledger
    kind: aggregate
    function: sum
    column: amount
    group_by: [month]
    equals_table: ledger
    table_column: booked
    table_group_by: [period]
    action: warn
  - name: one_customer
    description: An invoice must have one customer
    kind: sql
    query: >-
      SELECT _row FROM data WHERE invoice IN
      (SELECT invoice FROM data GROUP BY invoice HAVING count(DISTINCT customer) > 1)
gate: {max_bad_rows: 3%, together: [invoice], money: amount}
