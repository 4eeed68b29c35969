#!/usr/bin/env python3
"""Run a Rowgate export in the real tool, and print the failure counts as JSON.

usage: run_exports.py gx|frictionless|dlt|lhp EXPORT TABLE [OTHER TABLE]...
"""
import collections
import json
import os
import pathlib
import runpy
import sys
import types


def run_gx(export, table):
    """Runs a 0.18 suite on a typed pandas frame, without the checkpoint script."""
    os.environ["GE_USAGE_STATS"] = "false"
    import great_expectations as gx
    import pandas as pd
    suite = json.loads(pathlib.Path(export).read_text())
    frame = pd.read_csv(table, keep_default_na=False, na_values=[""], dtype=str)
    for name, kind in suite["meta"]["rowgate"]["types"].items():
        convert = pd.to_datetime if kind.startswith("date") else pd.to_numeric
        frame[name] = convert(frame[name], errors="coerce")
    context = gx.get_context(mode="ephemeral")
    validator = context.sources.pandas_default.read_dataframe(frame)
    results = validator.validate(gx.core.ExpectationSuite(**suite), catch_exceptions=False).results
    failed = collections.Counter()
    for each in results:
        failed[each.expectation_config.meta["rowgate"]["test"]] += each.result.get("unexpected_count", not each.success)
    return failed


def run_frictionless(export, table):
    import frictionless
    report = frictionless.validate(table, schema=export, limit_errors=10**6)
    failed = collections.Counter()
    for kind, field, note in report.flatten(["type", "fieldName", "note"]):
        failed[f"{field} {note.split(chr(34))[1] if kind == 'constraint-error' else kind}"] += 1
    return failed


def start_spark(tables, typed):
    from pyspark.sql import SparkSession
    spark = (SparkSession.builder.master("local[2]").config("spark.driver.host", "127.0.0.1")
             .config("spark.driver.bindAddress", "127.0.0.1").config("spark.ui.enabled", "false")
             .config("spark.sql.shuffle.partitions", "2").config("spark.sql.session.timeZone", "UTC")
             .config("spark.sql.codegen.wholeStage", "false").getOrCreate())
    for table in tables:
        rows = spark.read.csv(table, header=True, escape='"', inferSchema=typed)
        rows.createOrReplaceTempView(pathlib.Path(table).stem)
    return spark


def count_violations(rows, constraints, failed):
    """Each constraint must be true or false, since sources disagree on how Databricks treats null."""
    if constraints:
        sums = [f"count_if({test})" for sql in constraints.values() for test in (f"NOT ({sql})", f"({sql}) IS NULL")]
        counts = rows.selectExpr(*sums).first()
        assert not any(counts[1::2])
        failed.update(dict(zip(constraints, counts[::2])))


def run_dlt(export, *tables):
    """Open-source Spark lacks the expectation decorators, so these stubs count their violations."""
    import pyspark
    start_spark(tables, False)
    failed = collections.Counter()

    def mock_expect(constraints, drops=False):
        def decorate(function):
            function.expectations = [*getattr(function, "expectations", []), (constraints, drops)]
            return function
        return decorate

    def mock_view(name, comment=""):
        def decorate(function):
            rows = all_rows = function().localCheckpoint()
            for constraints, drops in getattr(function, "expectations", []):
                count_violations(all_rows, constraints, failed)
                if drops and constraints:
                    rows = rows.where(" AND ".join(constraints.values()))
            rows.createOrReplaceTempView(name)
            failed[name] = rows.count()
        return decorate

    pyspark.pipelines = sys.modules["pyspark.pipelines"] = types.SimpleNamespace(
        materialized_view=mock_view, temporary_view=mock_view, expect_all=mock_expect, expect_all_or_fail=mock_expect,
        expect_all_or_drop=lambda constraints: mock_expect(constraints, True))
    runpy.run_path(export)
    return failed


def run_lhp(export, *tables):
    """Runs the SQL of the exported actions, which the caller has converted from YAML to JSON."""
    spark = start_spark(tables, True)
    failed = collections.Counter()
    for action in json.loads(pathlib.Path(export).read_text().replace("${catalog}.${schema}.", "")):
        rows = spark.sql(action["sql"]) if "sql" in action else spark.table(action["source"])
        count_violations(rows, {each["name"]: each["expression"] for each in action["expectations"]}, failed)
    return failed


if __name__ == "__main__":
    print(json.dumps(+globals()[f"run_{sys.argv[1]}"](*sys.argv[2:])))
