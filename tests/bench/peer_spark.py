"""orders.yaml as one Spark query written for this table. usage: spark-submit peer_spark.py TABLE.csv

It trims Unicode white space and counts the distinct bad rows, as Rowgate does. It uses Spark's own CSV reader and
casts, and makes none of Rowgate's checks for NFC, rounding and stray quotes.
"""
import json
import sys

from pyspark.sql import SparkSession

NAMES = "order_id customer_id email country status quantity amount currency order_date ship_date note".split()
SPACES = " \t\n\v\f\r\x85\xa0\u1680\u2028\u2029\u202f\u205f\u3000" + "".join(map(chr, range(0x2000, 0x200b)))
FAILS = {
    "valid_order_id_not_null": "order_id IS NULL",
    "valid_amount_not_null": "amount IS NULL",
    "valid_order_date_not_null": "order_date IS NULL",
    "valid_customer_id_type": r"NOT customer_id RLIKE '^[+-]?\\d+$'",
    "valid_quantity_type": "quantity IS NOT NULL AND q IS NULL",
    "valid_amount_type": "amount IS NOT NULL AND a IS NULL",
    "valid_order_date_type": "order_date IS NOT NULL AND od IS NULL",
    "valid_ship_date_type": "ship_date IS NOT NULL AND sd IS NULL",
    "email_shape": r"NOT email RLIKE '^[^@ ]+@[^@ ]+\\.[a-z]+\\z'",
    "country_length": "length(country) <> 2",
    "status_known": "status NOT IN ('new', 'paid', 'shipped', 'returned')",
    "currency_known": "currency NOT IN ('USD', 'EUR', 'GBP')",
    "quantity_range": "quantity IS NOT NULL AND (q BETWEEN 1 AND 100) IS NOT TRUE",
    "amount_positive": "amount IS NOT NULL AND (a > 0) IS NOT TRUE",
    "ships_after_order": "ship_date IS NOT NULL AND (sd >= od) IS NOT TRUE",
}


def build_date_cast(name):
    return rf"CASE WHEN {name} RLIKE '^\\d{{4}}-\\d\\d-\\d\\d$' THEN try_cast({name} AS DATE) END"


spark = SparkSession.builder.config("spark.driver.host", "127.0.0.1").config("spark.ui.enabled", "false").getOrCreate()
table = spark.read.csv(sys.argv[1], ", ".join(f"{name} string" for name in NAMES), header=True, escape='"')
counts = (
    table.selectExpr(*(f"btrim({name}, '{SPACES}') AS {name}" for name in NAMES), "monotonically_increasing_id() rowid")
    .selectExpr(*(f"nullif({name}, '') AS {name}" for name in NAMES), "rowid")
    .selectExpr("*", "try_cast(quantity AS BIGINT) q", "try_cast(amount AS DECIMAL(38, 18)) a",
                build_date_cast("order_date") + " od", build_date_cast("ship_date") + " sd")
    .selectExpr("order_id", "rowid", *(f"{fails} AS {name}" for name, fails in FAILS.items()))
    .selectExpr("*", "order_id IS NOT NULL AND row_number() OVER (PARTITION BY order_id ORDER BY rowid) > 1 "
                     "AS unique_order_id")
    .selectExpr("count(*)", f"count_if({' OR '.join(FAILS)} OR unique_order_id)",
                *(f"count_if({name})" for name in [*FAILS, "unique_order_id"]))
    .first())
print(json.dumps({"rows": counts[0], "quarantined_rows": counts[1],
                  "failed": dict(zip([*FAILS, "unique_order_id"], counts[2:]))}))
