#!/usr/bin/env python3
"""Time Rowgate beside its peers: whole processes, interleaved, on a cached file. Wrong counts abort the run."""
import argparse
import json
import os
import pathlib
import shutil
import statistics
import subprocess
import sys
import time

import postgres
import shapes

BENCH_DIR = pathlib.Path(__file__).resolve().parent
ORDERS_SUITE = BENCH_DIR / "orders.yaml"
PEER_PACKAGES = ["python=3.11", "python-duckdb", "polars", "fastexcel", "xlsxwriter"]
TO_SQLITE = """import csv, sqlite3, sys
rows = csv.reader(open(sys.argv[1], newline="", encoding="utf-8"))
names = next(rows)
with sqlite3.connect(sys.argv[2]) as db:
    db.execute(f"CREATE TABLE orders ({', '.join(names)})")
    db.executemany(f"INSERT INTO orders VALUES ({', '.join('?' * len(names))})", rows)"""
DEPENDENCY_QUERY = """import duckdb, sys
duckdb.execute("SET enable_progress_bar = false")
print(duckdb.execute('''
    WITH pairs AS (SELECT zip_0, count(*) AS n FROM read_csv(?, all_varchar = true) GROUP BY zip_0, city_0),
    ranked AS (SELECT n, rank() OVER (PARTITION BY zip_0 ORDER BY n DESC) AS position,
               count(*) OVER (PARTITION BY zip_0, n) AS tied FROM pairs)
    SELECT coalesce(sum(n), 0) FROM ranked WHERE position > 1 OR tied > 1''', [sys.argv[1]]).fetchone()[0])"""


def get_peer_python(directory):
    python = directory / "bin" / "python"
    if not python.exists():
        if not shutil.which("micromamba"):
            sys.exit("The peers come from conda-forge. Install micromamba, or name an environment with --peers.")
        subprocess.run(["micromamba", "create", "-y", "-q", "-p", directory, "-c", "conda-forge", *PEER_PACKAGES],
                       check=True)
    return python


def make_orders(work, rows):
    table = work / f"orders-{rows}.csv"
    expected = table.with_suffix(".expected.json")
    if not expected.exists():
        subprocess.run([sys.executable, BENCH_DIR / "make_orders.py", table, str(rows)], check=True)
    return table, json.loads(expected.read_text())


def measure_process(command):
    """Returns the JSON output, seconds and peak megabytes of one process."""
    start = time.perf_counter()
    process = subprocess.Popen(command, stdout=subprocess.PIPE)
    output = process.stdout.read()
    _, status, usage = os.wait4(process.pid, 0)
    seconds = time.perf_counter() - start
    if status != 0:
        sys.exit(f"{command} ended with status {status}")
    return json.loads(output), seconds, usage.ru_maxrss / 1024


def get_failures(result):
    failed = result.get("failed") or {test["name"]: test.get("failed", 0) for test in result.get("tests", [])}
    return {test: count for test, count in failed.items() if count}


def check_counts(name, result, expected):
    actual = {"rows": result["rows"], "failed": get_failures(result),
              "quarantined_rows": result.get("quarantined_rows", expected["quarantined_rows"])}
    if actual != expected:
        sys.exit(f"{name} has the wrong counts: {actual}")


def check_rows(name, actual, expected):
    if actual != expected:
        sys.exit(f"{name} read {actual} rows")


def compare_tools(title, commands, verify, runs, out):
    """Runs each command once to warm up, then all in turn, and prints a row of medians. Rowgate comes first."""
    samples = {name: [] for name in commands}
    for _ in range(runs + 1):
        for name, command in commands.items():
            shutil.rmtree(out, ignore_errors=True)
            out.mkdir()
            result, seconds, megabytes = measure_process(command)
            verify(name, result)
            samples[name].append((seconds, megabytes))
    shutil.rmtree(out)
    seconds = {name: statistics.median(time for time, _ in measured[1:]) for name, measured in samples.items()}
    own, *peers = seconds.values()
    cells = [f"{name} {seconds[name]:.3f} s, {max(size for _, size in measured):.0f} MB"
             for name, measured in samples.items()]
    cells += [f"{min(peers) / own:.2f} times the faster peer"] if peers else []
    print(f"{title}: {' | '.join(cells)}", flush=True)


def bench_csv(options, python):
    out = options.work / "out"
    for rows in options.rows:
        table, expected = make_orders(options.work, rows)
        run = [options.rowgate, "run", ORDERS_SUITE, table, "--no-history", "--json"]
        for title, own, peer in [("check", [], []), ("split", ["--out", out], [out])]:
            commands = {"Rowgate": run + own,
                        "DuckDB": [python, BENCH_DIR / "peer_duckdb.py", table, *peer],
                        "Polars": [python, BENCH_DIR / "peer_polars.py", table, *peer]}
            compare_tools(f"{title}, {rows:,} rows", commands,
                          lambda name, result: check_counts(name, result, expected), options.runs, out)


def make_shape(name, count, options, python):
    """Generates a shape's table at `count` / 5,000,000 of its full size."""
    rows = count * shapes.SHAPES[name]().rows // 5_000_000
    directory = options.work / f"{name}-{rows}"
    if not (directory / "suite.yaml").exists():
        subprocess.run([python, BENCH_DIR / "shapes.py", "make", name, directory, str(rows)], check=True)
    return directory, rows


def bench_shapes(options, python):
    """Aborts unless both tools report the same failure counts."""
    out = options.work / "out"
    for name in options.shapes:
        for count in options.rows:
            directory, rows = make_shape(name, count, options, python)
            actual = []

            def verify(tool, result, actual=actual):
                actual.append(get_failures(result))
                check_rows(tool, actual[-1], actual[0])
            for job, own, peer in [("", [], []), (", split", ["--out", out], [out])][:1 + (name == "half_failing")]:
                commands = {"Rowgate": [options.rowgate, "run", directory / "suite.yaml", "--no-history", "--json",
                                        *own],
                            "DuckDB": [python, BENCH_DIR / "shapes.py", "peer", name, directory, *peer]}
                compare_tools(f"{name}{job}, {rows:,} rows", commands, verify, options.runs, out)


def bench_small(options, python):
    """With the run recorded in history, as it is by default."""
    table, expected = make_orders(options.work, 1_000)
    own = [options.rowgate, "run", ORDERS_SUITE, table, "--history", options.work / "small.sqlite", "--json"]
    compare_tools("with history, 1,000 rows", {"Rowgate": own, "DuckDB": [python, BENCH_DIR / "peer_duckdb.py", table]},
                  lambda name, result: check_counts(name, result, expected), options.runs * 4, options.work / "out")


def bench_forms(options, python):
    """The other sources and outputs, which have no peer."""
    out = options.work / "out"
    for rows in options.rows:
        table, expected = make_orders(options.work, rows)
        forms = {suffix: [convert_table(table, "." + suffix, python)] for suffix in ("gz", "utf16", "sqlite")}
        forms |= {option: [table, "--out", out, option] for option in ("--normalize", "--parquet", "--xlsx")}
        forms |= {"--report": [table, "--report", out / "report.html"], "--junit": [table, "--junit", out / "j.xml"]}
        for title, arguments in forms.items():
            compare_on_orders(title, options, expected, arguments, {})


def convert_table(table, suffix, python):
    target = table.with_suffix(suffix)
    if not target.exists():
        scripts = {".gz": 'gzip -1 <"$0" >"$1"', ".utf16": 'iconv -f utf-8 -t utf-16 "$0" >"$1"',
                   ".sqlite": 'python3 -c "$2" "$0" "$1"'}
        subprocess.run(["sh", "-c", scripts[suffix], table, target, TO_SQLITE] if suffix in scripts
                       else [python, BENCH_DIR / "convert_orders.py", table, target], check=True)
    return target


def bench_xlsx(options, python):
    for rows in (2_000, 200_000):
        table, expected = make_orders(options.work, rows)
        workbook = convert_table(table, ".xlsx", python)
        load = f"import fastexcel; print(fastexcel.read_excel({str(workbook)!r}).load_sheet(0).height)"
        commands = {"Rowgate": [options.rowgate, "run", ORDERS_SUITE, workbook, "--no-history", "--json"],
                    "fastexcel": [python, "-c", load]}
        compare_tools(f"workbook, {rows:,} rows", commands,
                      lambda name, result: check_counts(name, result, expected) if name == "Rowgate"
                      else check_rows(name, result, rows), options.runs, options.work / "out")


def bench_jsonl(options, python):
    for rows in options.rows:
        table, expected = make_orders(options.work, rows)
        lines = convert_table(table, ".jsonl", python)
        commands = {"Rowgate": [options.rowgate, "run", ORDERS_SUITE, lines, "--no-history", "--json"],
                    "DuckDB": [python, BENCH_DIR / "peer_duckdb.py", lines]}
        compare_tools(f"JSON Lines, {rows:,} rows", commands, lambda name, result: check_counts(name, result, expected),
                      options.runs, options.work / "out")


def bench_profile(options, python):
    for rows in options.rows:
        table, _ = make_orders(options.work, rows)
        summarize = ("import duckdb; duckdb.execute('SET enable_progress_bar = false');"
                     f"print(duckdb.execute('SUMMARIZE FROM read_csv(?)', [{str(table)!r}]).fetchall()[0][-2])")
        commands = {"Rowgate": [options.rowgate, "profile", table, "--json"], "DuckDB": [python, "-c", summarize]}
        compare_tools(f"profile, {rows:,} rows", commands,
                      lambda name, result: check_rows(name, result["rows"] if name == "Rowgate" else result, rows),
                      options.runs, options.work / "out")


def bench_across(options, python):
    for rows in options.rows:
        directory = options.work / f"sales-{rows}"
        if not (directory / "expected.json").exists():
            subprocess.run([python, BENCH_DIR / "make_sales.py", directory, str(rows)], check=True)
        for name, expected in json.loads((directory / "expected.json").read_text()).items():
            lookups = [f"--lookup={table}={directory / table}.csv" for table in ("customers", "shops")]
            commands = {"Rowgate": [options.rowgate, "run", BENCH_DIR / "sales.yaml", directory / "sales.csv", *lookups,
                                    "--only", name, "--no-history", "--json"],
                        "DuckDB": [python, BENCH_DIR / "peer_sales.py", directory, name]}

            def verify(tool, result, name=name, expected=expected):
                if tool == "Rowgate":
                    test = next(test for test in result["tests"] if test["name"] == name)
                    result = test.get("failed", test.get("observed"))
                check_rows(tool, result, expected)
            compare_tools(f"{name}, {rows:,} rows", commands, verify, options.runs, options.work / "out")


def make_findings_table(work, rows, columns):
    table = work / f"findings-{rows}x{columns}.csv"
    if not table.exists():
        subprocess.run([sys.executable, BENCH_DIR / "make_findings.py", table, str(rows), str(columns)], check=True)
    return table


def bench_findings(options, _):
    """Times `inspect`, which has no peer. Aborts unless it reports each column with injected defects."""
    largest = max(options.rows)
    for rows, columns in [(100_000, 30), (100_000, 300), (largest // 5, 10), (largest, 10), (largest, 30)]:
        def verify(name, result, rows=rows):
            check_rows(name, result["rows"], rows)
            reported = {column for finding in result["findings"] for column in finding["columns"]}
            if rows >= 100_000 and (missing := {"city_0", "status_0", "total_0", "weight_0"} - reported):
                sys.exit(f"{name} has no finding for {sorted(missing)}")
        command = [options.rowgate, "inspect", make_findings_table(options.work, rows, columns), "--json"]
        compare_tools(f"findings, {rows:,} rows by {columns} columns", {"Rowgate": command}, verify, options.runs,
                      options.work / "out")


def bench_dependency(options, python):
    """Aborts unless both tools report the same failure count."""
    suite = options.work / "dependency.yaml"
    suite.write_text("rowgate: 1\ntier: bronze\nschema: {columns: [{name: zip_0}, {name: city_0}]}\n"
                     "tests: [{kind: dependency, name: city, determinant: [zip_0], dependent: city_0}]\n")
    for rows in options.rows:
        table = make_findings_table(options.work, rows, 10)
        counts = []

        def verify(tool, result, counts=counts):
            counts.append(get_failures(result).get("city", 0) if tool == "Rowgate" else result)
            check_rows(tool, counts[-1], counts[0])
        commands = {"Rowgate": [options.rowgate, "run", suite, table, "--no-history", "--json"],
                    "DuckDB": [python, "-c", DEPENDENCY_QUERY, table]}
        compare_tools(f"dependency, {rows:,} rows", commands, verify, options.runs, options.work / "out")


def convert_to_parquet(table):
    target = table.with_suffix(".parquet")
    if not target.exists():
        copy = f"COPY (FROM read_csv('{table}', all_varchar = true)) TO '{target}'"
        subprocess.run(["duckdb", "-c", copy], check=True)
    return target


def compare_on_orders(title, options, expected, arguments, peers):
    own = [options.rowgate, "run", ORDERS_SUITE, *arguments, "--no-history", "--json"]
    compare_tools(f"{title}, {expected['rows']:,} rows", {"Rowgate": own, **peers},
                  lambda name, result: check_rows(name, result, expected["rows"]) if isinstance(result, int)
                  else check_counts(name, result, expected), options.runs, options.work / "out")


def bench_parquet(options, python):
    for rows in options.rows:
        table, expected = make_orders(options.work, rows)
        file = convert_to_parquet(table)
        compare_on_orders("Parquet", options, expected, [file],
                          {"DuckDB": [python, BENCH_DIR / "peer_duckdb.py", file]})


def bench_postgres(options, _):
    for rows in options.rows:
        table, expected = make_orders(options.work, rows)
        with postgres.start_server() as address, table.open() as lines:
            psql = ["psql", "-XqAt", "-v", "ON_ERROR_STOP=1", address]
            columns = lines.readline().strip().replace(",", " text, ")
            subprocess.run([*psql, "-c", f"CREATE UNLOGGED TABLE orders ({columns} text)",
                            "-c", f"\\copy orders FROM '{table}' CSV HEADER", "-c", "VACUUM ANALYZE"], check=True)
            copy = [*psql, "-c", f"\\copy orders TO '{options.work}/out/copy.csv' CSV", "-c", "\\echo :ROW_COUNT"]
            compare_on_orders("reading PostgreSQL", options, expected, [address + "#orders"], {"copy": copy})
            compare_on_orders("inside PostgreSQL", options, expected, [address + "#orders", "--engine", "database"],
                              {"query": [*psql, "-f", BENCH_DIR / "peer_postgres.sql"]})


def bench_spark(options, _):
    submit = pathlib.Path(shutil.which("spark-submit"))
    peer = ["env", f"PATH={submit.parent}:{os.environ['PATH']}", "sh", "-c", '"$@" 2>/dev/null', "-", submit,
            BENCH_DIR / "peer_spark.py"]
    for rows in options.rows:
        table, expected = make_orders(options.work, rows)
        compare_on_orders("Spark", options, expected, [table, "--engine", "spark"], {"query": [*peer, table]})


def bench_keys(options, _):
    rows = 50_000_000
    table = options.work / "keys.csv"
    if not table.exists():
        with table.open("w") as out:
            out.write("id\n")
            out.writelines(f"K{row * 7919 % (rows - 1)}\n" for row in range(rows))
    suite = options.work / "keys.yaml"
    suite.write_text("rowgate: 1\ntier: bronze\nschema: {columns: [{name: id}]}\ntests: [{kind: unique, column: id}]\n")
    result, seconds, megabytes = measure_process([options.rowgate, "run", suite, table, "--no-history", "--json"])
    check_rows("Rowgate", result["tests"][-1]["rows"], [rows + 1])
    print(f"unique, {rows:,} rows: {seconds:.2f} s, {megabytes:.0f} MB")


def bench_workbook(options, python):
    """The peer writes the rows of Rowgate's quarantine.csv, and only its write_excel is timed."""
    rows = 50_000
    table, _ = make_orders(options.work, rows)
    suite = options.work / "all-fail.yaml"
    suite.write_text("rowgate: 1\ntier: silver\ngate: {max_bad_rows: 100%}\nschema: {columns: [{name: order_id}]}\n"
                     "tests: [{kind: length, column: order_id, max: 1}]\n")
    out = options.work / "workbook"
    write = ("import polars, sys, time; rows = polars.read_csv(sys.argv[1] + '/quarantine.csv', infer_schema=False);"
             "start = time.perf_counter(); rows.write_excel(sys.argv[1] + '/peer.xlsx');"
             "print(time.perf_counter() - start)")
    own, peer = [], []
    for _ in range(options.runs):
        own.append(measure_process(["sh", "-c", '"$@" || test $? = 1', "-", options.rowgate, "run", suite, table,
                                    "--no-history", "--json", "--out", out, "--force", "--xlsx"]))
        peer.append(measure_process([python, "-c", write, out])[0])
    seconds = statistics.median(time for _, time, _ in own)
    print(f"workbook of {own[0][0]['quarantined_rows']:,} rows: Rowgate {seconds:.2f} s, {own[0][2]:.0f} MB | "
          f"write_excel {statistics.median(peer):.2f} s | {statistics.median(peer) / seconds:.1f} times")


def bench_window(options, python):
    inputs = [(ORDERS_SUITE, make_orders(options.work, rows)[0]) for rows in options.rows]
    source_table = make_orders(options.work, 200_000)[0]
    inputs += [(ORDERS_SUITE, convert_table(source_table, suffix, python))
               for suffix in (".xlsx", ".jsonl", ".gz", ".sqlite")]
    directories = [make_shape(name, max(options.rows), options, python)[0] for name in options.shapes]
    for suite, table in inputs + [(directory / "suite.yaml", directory / "table.csv") for directory in directories]:
        print(f"window, {table.relative_to(options.work)}:", flush=True)
        command = ["xvfb-run", "-a", "-s", "-screen 0 1366x768x24", options.window, suite, table]
        process = subprocess.Popen(command, env={**os.environ, "ROWGATE_TEST_DISPLAY": "1"})
        _, status, usage = os.wait4(process.pid, 0)
        if status != 0:
            sys.exit(f"{command} ended with status {status}")
        print(f"  peak memory: {usage.ru_maxrss / 1024:.0f} MB")


def bench_scaling(options, python):
    subprocess.run([sys.executable, BENCH_DIR / "scaling.py", options.rowgate], check=True)


BENCHMARKS = {"csv": bench_csv, "shapes": bench_shapes, "small": bench_small, "forms": bench_forms,
              "xlsx": bench_xlsx, "jsonl": bench_jsonl, "profile": bench_profile, "findings": bench_findings,
              "dependency": bench_dependency,
              "across": bench_across, "parquet": bench_parquet, "postgres": bench_postgres, "spark": bench_spark,
              "keys": bench_keys, "workbook": bench_workbook, "window": bench_window, "scaling": bench_scaling}


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rowgate", type=pathlib.Path, required=True)
    parser.add_argument("--window", type=pathlib.Path, help="the program that times the designer")
    parser.add_argument("--work", type=pathlib.Path, required=True, help="the directory for tables and outputs")
    parser.add_argument("--peers", type=pathlib.Path, help="an environment that has the peers")
    parser.add_argument("--rows", type=int, nargs="+", default=[10_000, 5_000_000])
    parser.add_argument("--runs", type=int, default=5)
    parser.add_argument("--only", nargs="+", choices=BENCHMARKS, default=list(BENCHMARKS))
    parser.add_argument("--shapes", nargs="+", choices=shapes.SHAPES, default=list(shapes.SHAPES))
    options = parser.parse_args()
    options.work.mkdir(parents=True, exist_ok=True)
    python = get_peer_python(options.peers or options.work / "peers")
    for name in options.only:
        BENCHMARKS[name](options, python)


if __name__ == "__main__":
    main()
