#!/usr/bin/env python3
"""One test of sales.yaml in DuckDB. Prints how many rows or groups fail."""
import sys

import duckdb


def build_totals_query(key, table):
    return f"""SELECT count(*) FROM (SELECT {key}, sum(amount) AS total FROM sales GROUP BY {key})
               FULL JOIN (SELECT {key}, sum(booked) AS booked FROM {table} GROUP BY {key}) USING ({key})
               WHERE coalesce(total, 0) <> coalesce(booked, 0)"""


QUERIES = {"references": "SELECT count(*) FROM sales ANTI JOIN customers USING (customer)",
           "sum_by_shop": build_totals_query("shop", "shops"),
           "sum_by_customer": build_totals_query("customer", "customers"),
           "query": "SELECT count(*) FROM sales WHERE customer LIKE 'X%'"}

directory, test = sys.argv[1:]
duckdb.execute("SET enable_progress_bar = false")
for name, amount_column in [("sales", "amount"), ("customers", "booked"), ("shops", "booked")]:
    if name in QUERIES[test]:
        duckdb.read_csv(f"{directory}/{name}.csv", dtype={amount_column: "DECIMAL(18, 2)"}).create_view(name)
print(duckdb.execute(QUERIES[test]).fetchone()[0])
