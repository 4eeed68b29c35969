#!/usr/bin/env python3
"""A Rowgate suite as a Great Expectations checkpoint, for 0.18 or 1.x on Python 3.11 or later.

usage: python THIS_FILE TABLE.csv

It prints the result as JSON, and exits 0 if the delivery passes the gate, 1 if it is blocked and 2 on an error.
"""
import csv
import json
import os
import re
import sys
import unicodedata
from datetime import datetime, time
from decimal import Decimal
from typing import Any

os.environ.setdefault("GX_ANALYTICS_ENABLED", "false")
os.environ.setdefault("GE_USAGE_STATS", "false")

import great_expectations as gx  # noqa: E402
import pandas as pd  # noqa: E402

SUITE: dict[str, Any] = {}
MONTH_SUFFIXES = re.compile("(?i)(?<=jan)uary|(?<=feb)ruary|(?<=mar)ch|(?<=apr)il|(?<=jun)e|(?<=jul)y|(?<=aug)ust|"
                            "(?<=sep)t(ember)?|(?<=oct)ober|(?<=nov|dec)ember")


def fold_name(name: str) -> str:
    return " ".join(unicodedata.normalize("NFC", name).casefold().split())


def parse_number(text: str, column: dict[str, Any]) -> int | float:
    if not re.search(column["shape"], text):
        raise ValueError
    sign = "-" if re.search(r"^\D*[-−(]|-\D*$", text) else ""
    for symbol in sorted(column["symbols"], key=len, reverse=True):
        text = text.replace(symbol, "")
    digits, _, exponent = text.lower().replace("−", "-").partition("e")
    mark = column["decimal_mark"]
    if not mark:
        digits = re.sub(r"[.,](0{1,2}|0{4,})\D*$", "", digits)  # An integer may be written as 3.0.
    digits = sign + re.sub(f"[^0-9{mark}]", "", digits)
    return float(f"{digits.replace(mark, '.')}e{exponent.strip('() ').rstrip('-') or 0}") if mark else int(digits)


def parse_temporal(text: str, column: dict[str, Any]) -> Any:
    """Returns a time for a time column, and otherwise a UTC timestamp."""
    iso = {"date": r"\d{4}-\d\d-\d\d", "datetime": r"\d{4}-\d\d-\d\d([T ]\d\d:.+)?", "time": r"\d\d:[\d:.,]+"}
    candidates: set[Any] = set()
    for date_format, regex in column.get("formats", [["", ""]]):
        try:
            if re.fullmatch(regex or iso[column["type"]], text):
                iso_text = f"1970-01-01T{text}" if column["type"] == "time" else text
                candidates.add(datetime.strptime(MONTH_SUFFIXES.sub("", text), date_format.replace("%B", "%b"))
                               if date_format else datetime.fromisoformat(iso_text))
        except ValueError:
            continue
    (parsed,) = candidates
    if column["type"] == "time":
        return time(parsed.hour, parsed.minute, parsed.second, parsed.microsecond)
    if not 1680 <= parsed.year < 2262:  # Outside pandas' range, map seconds to nanoseconds to preserve the order.
        limit = datetime(1680 if parsed.year < 2000 else 2262, 1, 1)
        return pd.Timestamp(limit) + pd.Timedelta(int((parsed.replace(tzinfo=None) - limit).total_seconds()), "ns")
    timestamp = pd.Timestamp(parsed)
    if not timestamp.tzinfo:
        timestamp = timestamp.tz_localize(column.get("zone", "UTC"), ambiguous=True, nonexistent="NaT")
    if timestamp is pd.NaT:
        raise ValueError
    return timestamp.tz_convert(None)


def parse_cell(text: str, column: dict[str, Any]) -> Any:
    """None for an empty cell. Raises ValueError for an unreadable one."""
    text = unicodedata.normalize("NFC", text.strip() if SUITE["read"]["trim"] else text)
    text = column.get("replace", {}).get(text, text)
    if not text or text in column.get("null_values", []):
        return None
    if column["type"] == "boolean":
        words = [fold_name(word) for word in column["true"] + column["false"]]
        return words.index(fold_name(text)) < len(column["true"])
    if "shape" in column:
        return parse_number(text, column)
    return text if column["type"] == "text" else parse_temporal(text, column)


def read_rows(path: str) -> tuple[list[str], list[tuple[int, list[str]]]]:
    """Returns the header, and (row number, cells) for each row."""
    read = SUITE["read"]
    csv.field_size_limit(1 << 30)
    with open(path, encoding=read["encoding"], newline="") as file:
        file.seek(file.tell() if file.read(1) == "\ufeff" else 0)
        lines = file.readlines()
    if lines and lines[-1].rstrip("\r\n").endswith("\x1a"):
        lines[-1] = lines[-1].rstrip("\x1a\r\n")
    known = {fold_name(name) for column in SUITE["columns"] for name in column["headers"]}
    # Unless the suite sets them, choose the delimiter and header line that match the most column names.
    delimiter, first = max(((mark, line) for line in ([read["header_row"]] if read["header_row"] else range(1, 51))
                            for mark in read["delimiter"] or ",;\t|" if line <= len(lines)),
                           key=lambda each: sum(fold_name(cell.strip().strip(read["quote"])) in known
                                                for cell in lines[each[1] - 1].split(each[0])))
    header, *records = csv.reader(lines[first - 1:], delimiter=delimiter, quotechar=read["quote"], strict=True,
                                  skipinitialspace=read["trim"] and delimiter != " ")
    rows = [(number, cells or [""]) for number, cells in enumerate(records, first + 1)
            if "".join(cells).strip() or len(header) == 1 or (read["keep_blank_rows"] and len(cells) > 1)]
    return header, rows[:len(rows) - read["skip_last_rows"]]


class Table:
    """The well-formed rows as typed values, indexed by row number, and the parsing and schema failures."""

    def __init__(self, path: str) -> None:
        header, rows = read_rows(path)
        self.row_count = len(rows)
        self.malformed = {
            number for number, cells in rows if len(cells) != len(header) or (cells == header and cells[1:])}
        self.unreadable: dict[str, set[int]] = {}
        self.schema_errors: list[str] = []
        self.frame = pd.DataFrame({number: cells for number, cells in rows if number not in self.malformed},
                                  index=range(len(header)), dtype=object).T
        names = dict(enumerate(header))
        unmatched = set(names)
        for column in SUITE["columns"]:
            keys = [fold_name(name) for name in column["headers"]]
            indexes = [index for index, name in enumerate(header)
                       if (index == column["position"] if "position" in column else fold_name(name) in keys)]
            unmatched -= set(indexes)
            if len(indexes) not in {"required": [1], "optional": [0, 1], "forbidden": [0]}[column["presence"]]:
                self.schema_errors.append(column["name"])
            elif indexes:
                names[indexes[0]] = column["name"]
                self.frame[indexes[0]] = self.parse_column(self.frame[indexes[0]], column)
        if not SUITE["allow_new_columns"]:
            self.schema_errors += [header[index] for index in unmatched]
        self.frame = self.frame.rename(columns=names)

    def parse_column(self, cells: Any, column: dict[str, Any]) -> Any:
        values: dict[str, Any] = {}
        for text in set(cells):
            try:
                values[text] = parse_cell(text, column)
            except ValueError:
                continue
        self.unreadable[column["name"]] = {number for number, text in cells.items() if text not in values}
        is_long = any(isinstance(value, int) and abs(value) > 2**53 for value in values.values())
        dtypes = {"integer": "object" if is_long else "float64", "decimal": "float64",
                  "date": "datetime64[ns]", "datetime": "datetime64[ns]"}
        return pd.Series([values.get(text) for text in cells], cells.index, dtypes.get(column["type"], "object"))


def run_checkpoint(frame: Any, expectations: list[dict[str, Any]]) -> list[Any]:
    if not expectations:
        return []
    context = gx.get_context(mode="ephemeral")
    complete = {"result_format": "COMPLETE"}
    if not gx.__version__.startswith("0."):
        asset = context.data_sources.add_pandas("rowgate").add_dataframe_asset("table")
        batch = asset.add_batch_definition_whole_dataframe("rows")
        suite = context.suites.add(gx.ExpectationSuite(name=SUITE["name"], expectations=expectations))
        validation = context.validation_definitions.add(gx.ValidationDefinition(name="gate", data=batch, suite=suite))
        checkpoint = gx.Checkpoint(name="gate", validation_definitions=[validation], result_format=complete)
        (result,) = context.checkpoints.add(checkpoint).run(batch_parameters={"dataframe": frame}).run_results.values()
        return list(result.results)
    configs = [gx.core.ExpectationConfiguration(each["type"], each["kwargs"], each["meta"]) for each in expectations]
    context.add_expectation_suite("rowgate", expectations=configs)
    request = context.sources.add_pandas("rowgate").add_dataframe_asset("table").build_batch_request(dataframe=frame)
    checkpoint = context.add_or_update_checkpoint(
        name="gate", validations=[{"batch_request": request, "expectation_suite_name": "rowgate"}], action_list=[],
        runtime_configuration={"result_format": complete, "catch_exceptions": True})
    return list(checkpoint.run().list_validation_results()[0].results)


def is_exceeded(limit: dict[str, Any], count: int, total: int) -> bool:
    return bool(count > Decimal(limit["amount"]) * (Decimal(total) / 100 if limit["percent"] else 1))


def evaluate_test(test: dict[str, Any], table: Table, results: list[Any]) -> tuple[str, set[int]]:
    """Returns the status of test and its failing row numbers."""
    selected = table.frame.query(test["where"]) if "where" in test else table.frame
    unreadable: set[int] = set().union(*(table.unreadable[name] for name in test["columns"]))
    if test["kind"] == "schema" or "threshold" not in test:
        is_passed = not table.schema_errors if test["kind"] == "schema" else all(each.success for each in results)
        is_unknown = test["kind"] == "aggregate" and (unreadable or table.malformed)
        return "passed" if is_passed and not is_unknown else "failed", set()
    failing = set(table.malformed) if test["kind"] == "row_shape" else set()
    for each in results:
        rows = each.result.get("unexpected_index_list") or []
        if len(rows) != each.result.get("unexpected_count"):
            return "error", set()
        config = each.expectation_config.to_json_dict()
        key = config["kwargs"].get("column_list") or config["kwargs"].get("column")
        if "keep" in test and "unique" in (config.get("type") or config["expectation_type"]):
            duplicates = table.frame.loc[rows]
            rows = duplicates.index[duplicates.duplicated(key, keep=test["keep"])]
        failing.update(int(row) for row in rows)
    failing = failing - unreadable if test["kind"] == "not_null" else failing | (unreadable & set(selected.index))
    checked = table.row_count if test["kind"] == "row_shape" else len(selected)
    return "failed" if is_exceeded(test["threshold"], len(failing), checked) else "passed", failing


def check_table(path: str) -> dict[str, Any]:
    table = Table(path)
    optional = {column["name"] for column in SUITE["columns"] if column["presence"] == "optional"}
    absent = {test["name"]: set(test["columns"]) - set(table.unreadable) for test in SUITE["tests"]}
    runnable = [each for each in SUITE["expectations"] if not absent[each["meta"]["rowgate"]["test"]]]
    results = run_checkpoint(table.frame, runnable)
    quarantined: set[int] = set()
    tests = []
    for test in SUITE["tests"]:
        name = test["name"]
        test_results = [each for each in results if each.expectation_config.meta["rowgate"]["test"] == name]
        failing: set[int] = set()
        if absent[name]:
            status = "skipped" if absent[name] <= optional else "error"
        elif len(test_results) != sum(each["meta"]["rowgate"]["test"] == name for each in runnable):
            status = "error"
        else:
            status, failing = evaluate_test(test, table, test_results)
        if test["action"] != "warn" or test["kind"] == "row_shape":
            quarantined |= failing
        tests.append({"name": name, "action": test["action"], "status": status, "failed": len(failing),
                      "rows": sorted(failing)[:100]})
    failed = [test for test in tests if test["status"] == "failed"]
    is_blocked = (any(test["status"] == "error" for test in tests) or any(test["action"] == "fail" for test in failed)
                  or (SUITE["max_bad_rows"] and is_exceeded(SUITE["max_bad_rows"], len(quarantined), table.row_count))
                  or (len(quarantined) == table.row_count and (table.row_count or not SUITE["allow_empty"])))
    return {"verdict": "blocked" if is_blocked else "warned" if failed or quarantined else "passed",
            "rows": table.row_count, "quarantined_rows": len(quarantined), "tests": tests}


def main() -> int:
    if len(sys.argv) != 2:
        print(__doc__, file=sys.stderr)
        return 2
    try:
        result = check_table(sys.argv[1])
    except Exception as error:  # Any error means that there is no verdict.
        print(f"{sys.argv[1]} cannot be checked: {error!r}", file=sys.stderr)
        return 2
    print(json.dumps(result, indent=1))
    return 1 if result["verdict"] == "blocked" else 0


if __name__ == "__main__":
    sys.exit(main())
