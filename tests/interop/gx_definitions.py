#!/usr/bin/env python3
"""Import and run Great Expectations' own test cases, and count those that get its verdict and its failing rows.

usage: gx_definitions.py ROWGATE DIRECTORY      (DIRECTORY is tests/test_definitions of Great Expectations 1.2.0)

It exits 1 if a case that Rowgate accepts gets a different result.
"""
import collections
import csv
import json
import pathlib
import subprocess
import sys
import tempfile

# Cases restricted to other backends test database-specific behaviour.
BACKENDS = ("pandas", "pandas>=024", "spark", "sqlalchemy", "postgresql", "sqlite")


def is_applicable(part):
    only = part.get("only_for")
    return (only is None or any(each in BACKENDS for each in only)) and (
        only is not None or "pandas" not in part.get("suppress_test_for", []))


def write_table(path, data, numbered):
    """If numbered, adds a row number column, so that a row of empty cells is not skipped."""
    columns = dict(data, pk_index=range(len(next(iter(data.values()))))) if numbered else data
    with path.open("w", newline="", encoding="utf-8") as file:
        csv.writer(file).writerows([list(columns), *zip(*columns.values())])


def run_case(rowgate, directory, kind, dataset, case):
    if not is_applicable(dataset) or not is_applicable(case):
        return "for another backend"
    tables = dataset["data"] if isinstance(dataset["data"], list) else [dataset]
    for table in tables:
        write_table(directory / f"{table.get('dataset_name')}.csv", table["data"], not kind.startswith("expect_table"))
    (directory / "gx.json").write_text(json.dumps({"expectations": [{"type": kind, "kwargs": case["in"]}]}))
    table = f"{tables[0].get('dataset_name')}.csv"
    imported = subprocess.run([rowgate, "import", "gx.json", table, "--strict"], cwd=directory, capture_output=True)
    if imported.returncode != 0:
        return "refused"
    if "success" not in case["out"]:
        return "no expected verdict"
    (directory / "suite.yaml").write_bytes(imported.stdout)
    run = subprocess.run([rowgate, "run", "suite.yaml", "--json", "--no-history"], cwd=directory, capture_output=True)
    if run.returncode not in (0, 1) or (run.returncode == 0) != case["out"]["success"]:
        return "wrong"
    indexes = case["out"].get("unexpected_index_list")
    tests = [test for test in json.loads(run.stdout)["tests"] if (test["kind"] == "type") == ("type" in kind)]
    rows = sorted(row - 2 for test in tests for row in test.get("rows", []))
    if indexes is not None and rows != sorted(row["pk_index"] if isinstance(row, dict) else row for row in indexes):
        return "wrong"
    return "agrees"


def main():
    rowgate = str(pathlib.Path(sys.argv[1]).resolve())
    counts = collections.Counter()
    with tempfile.TemporaryDirectory() as directory:
        for path in sorted(pathlib.Path(sys.argv[2]).glob("*/*.json")):
            definition = json.loads(path.read_text())
            for dataset in definition["datasets"]:
                for case in dataset["tests"]:
                    outcome = run_case(rowgate, pathlib.Path(directory), definition["expectation_type"], dataset, case)
                    counts[outcome] += 1
                    if outcome in ("wrong", "refused"):
                        print(outcome, path.stem, case["title"], sep="\t")
    print(dict(counts))
    return 1 if counts["wrong"] else 0


if __name__ == "__main__":
    sys.exit(main())
