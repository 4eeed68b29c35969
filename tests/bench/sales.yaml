rowgate: 1
tier: bronze
lookups: {customers: customers.csv, shops: shops.csv}
schema:
  columns:
    - {name: customer}
    - {name: shop}
    - {name: amount, type: decimal}
tests:
  - {name: references, tags: references, kind: references, columns: [customer], table: customers}
  - {name: sum_by_shop, tags: sum_by_shop, kind: aggregate, function: sum, column: amount, group_by: [shop],
     equals_table: shops, table_column: booked}
  - {name: sum_by_customer, tags: sum_by_customer, kind: aggregate, function: sum, column: amount,
     group_by: [customer], equals_table: customers, table_column: booked}
  - {name: query, tags: query, kind: sql, query: SELECT _row FROM data WHERE customer LIKE 'X%'}
