#!/usr/bin/env python3
"""Score `rowgate suggest`, then `rowgate run`, as a detector of wrong cells and a source of corrections.

Each subdirectory of a data directory that has dirty.csv and its ground truth clean.csv is one table. A failure flags
each cell that it names. Counts are summed over a data directory. The false alarm rate is the share of the cells that
are flagged in clean.csv. A suggested value is correct if it equals the cell of clean.csv.
"""
import argparse
import collections
import csv
import pathlib
import subprocess
import tempfile

csv.field_size_limit(1 << 26)


def read_rows(path):
    with path.open(newline="", encoding="utf-8-sig") as file:
        return list(csv.reader(file))


def find_flagged_cells(rowgate, table):
    """Returns the suggested value, possibly empty, by (row number, column index), or None if there is no verdict."""
    with tempfile.TemporaryDirectory() as directory:
        suite, output_directory = pathlib.Path(directory, "suite.yaml"), pathlib.Path(directory, "out")
        suite.write_bytes(subprocess.run([rowgate, "suggest", table], capture_output=True).stdout)
        command = [rowgate, "run", suite, table, "--no-history", "--out", output_directory]
        if subprocess.run(command, capture_output=True).returncode not in (0, 1):
            return None
        header, *lines = read_rows(output_directory / "failures.csv")
    indexes = {name.strip().lower(): index for index, name in enumerate(read_rows(table)[0])}
    flagged = {}
    for failure in (dict(zip(header, line)) for line in lines):
        for name in failure["column"].lstrip("'").lower().split(" | "):
            if name in indexes:
                flagged[int(failure["row"]), indexes[name]] = (failure["suggested_value"] or
                                                               flagged.get((int(failure["row"]), indexes[name]), ""))
    return flagged


def count_table(rowgate, dirty, checks_clean):
    clean = dirty.with_name("clean.csv")
    expected, errors = {}, set()
    for number, rows in enumerate(list(zip(read_rows(dirty), read_rows(clean)))[1:], start=2):
        for index, (actual, truth) in enumerate(zip(*rows)):
            expected[number, index] = truth.strip()
            if actual.strip() != truth.strip():
                errors.add((number, index))
    result = find_flagged_cells(rowgate, dirty)
    flagged = result or {}
    suggested = {cell: value.strip() for cell, value in flagged.items() if value}
    return collections.Counter(
        cells=len(expected), errors=len(errors), flagged=len(flagged), hits=len(errors & flagged.keys()),
        suggested=len(suggested), refused=int(result is None),
        # failures.csv puts an apostrophe before a value that a spreadsheet would read as a formula.
        correct=sum(expected.get(cell) in (value, value.removeprefix("'")) for cell, value in suggested.items()),
        false_alarms=len(find_flagged_cells(rowgate, clean) or ()) if checks_clean else 0)


def format_counts(counts, checks_clean):
    def divide(part, total):
        return part / total if total else 0
    parts = [f"precision {divide(counts['hits'], counts['flagged']):.2f}",
             f"recall {divide(counts['hits'], counts['errors']):.2f}",
             f"F1 {divide(2 * counts['hits'], counts['flagged'] + counts['errors']):.2f}",
             f"correct suggestions {counts['correct']} of {counts['suggested']} "
             f"({divide(counts['correct'], counts['suggested']):.1%})",
             f"refused {counts['refused']}"]
    if checks_clean:
        parts.append(f"false alarms {divide(counts['false_alarms'], counts['cells']):.2%}")
    return ", ".join(parts)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("rowgate", type=pathlib.Path)
    parser.add_argument("directories", type=pathlib.Path, nargs="+")
    parser.add_argument("--per-table", action="store_true", help="also print the scores of each table")
    parser.add_argument("--skip-clean", action="store_true", help="do not measure false alarms")
    options = parser.parse_args()
    checks_clean = not options.skip_clean
    for directory in options.directories:
        tables = sorted(directory.resolve().glob("**/dirty.csv"))
        if not tables:
            parser.error(f"{directory} has no dirty.csv")
        total = collections.Counter()
        for dirty in tables:
            counts = count_table(options.rowgate.resolve(), dirty, checks_clean)
            total += counts
            if options.per_table:
                print(f"  {dirty.parent.name}: {format_counts(counts, checks_clean)}", flush=True)
        print(f"{directory.name}: {format_counts(total, checks_clean)}", flush=True)


if __name__ == "__main__":
    main()
