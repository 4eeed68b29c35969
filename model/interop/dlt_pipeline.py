"""A Rowgate suite as a Databricks pipeline.

It reads the table named by the pipeline's setting rowgate.source, whose columns may be text or typed, and publishes
NAME_checked, NAME_quarantine, NAME_gate and NAME_clean. Every row is in exactly one of the quarantine and the clean
table. When a rule or the gate fails the update, the clean table is not refreshed.
"""
from typing import Any

from pyspark import pipelines as dp
from pyspark.sql import DataFrame, SparkSession
from pyspark.sql import functions as F

SUITE: dict[str, Any] = {}

spark = SparkSession.active()
NAME = SUITE["name"]
WARN, DROP, FAIL = (SUITE["rules"][action] for action in ("warn", "drop", "fail"))


def read_source() -> DataFrame:
    rows = spark.read.table(spark.conf.get("rowgate.source", SUITE["source"]))
    actual = {name.casefold() for name in rows.columns}
    required, optional, forbidden = ({name.casefold() for name in SUITE[key]}
                                     for key in ("required", "optional", "forbidden"))
    bad = (required - actual) | (forbidden & actual if SUITE["allow_new_columns"] else actual - required - optional)
    if bad:
        raise ValueError(f"These columns are missing, forbidden or new: {sorted(bad)}")
    return rows


@dp.materialized_view(name=f"{NAME}_checked", comment="Every row, with the rules that it fails")
def build_checked() -> DataFrame:
    rows = read_source().withColumns({name: F.expr(sql) for name, sql in SUITE["helpers"].items()})
    failed = [F.when(~F.expr(sql), F.lit(name)) for name, sql in {**WARN, **DROP, **FAIL}.items()]
    is_clean = F.lit(True)
    for sql in [*DROP.values(), *FAIL.values()]:
        is_clean &= F.expr(sql)
    return rows.withColumns({"_failed": F.array_compact(F.array(*failed, F.lit(None).cast("string"))),
                             "_quarantined": ~is_clean})


@dp.materialized_view(name=f"{NAME}_quarantine", comment="The quarantined rows, with the rules that they fail")
def build_quarantine() -> DataFrame:
    return spark.read.table(f"{NAME}_checked").where("_quarantined").drop("_quarantined", *SUITE["helpers"])


@dp.materialized_view(name=f"{NAME}_gate", comment="The counts that decide whether the delivery passes the gate")
@dp.expect_all(SUITE["gate"]["warn"])
@dp.expect_all_or_fail(SUITE["gate"]["fail"])
def build_gate() -> DataFrame:
    aggregates = {"all_rows": "count(*)", "quarantined_rows": "count_if(_quarantined)", **SUITE["figures"]}
    return spark.read.table(f"{NAME}_checked").agg(*(F.expr(sql).alias(name) for name, sql in aggregates.items()))


@dp.temporary_view(name=f"{NAME}_expected")
@dp.expect_all(WARN)
@dp.expect_all_or_drop(DROP)
@dp.expect_all_or_fail(FAIL)
def build_expected() -> DataFrame:
    # The gate has one row. Joining it makes this wait until the gate has passed.
    passed = spark.read.table(f"{NAME}_gate").select(F.lit(True).alias("_gate"))
    return spark.read.table(f"{NAME}_checked").crossJoin(passed)


@dp.materialized_view(name=f"{NAME}_clean", comment="The rows that are not quarantined")
def build_clean() -> DataFrame:
    return spark.read.table(f"{NAME}_expected").drop("_gate", "_failed", "_quarantined", *SUITE["helpers"])
