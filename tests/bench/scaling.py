#!/usr/bin/env python3
"""Time inputs that grow in something other than rows, at a size and at ten times that size."""
import json
import os
import pathlib
import subprocess
import sys
import tempfile
import time

ALL_OUTPUTS = ["--out", "out", "--force", "--xlsx", "--report", "report.html", "--junit", "junit.xml"]
RUN = ["run", "suite.yaml", "t.csv", "--no-history"]


def write_suite(columns, tests):
    suite = {"rowgate": 1, "tier": "silver", "gate": {"max_bad_rows": "100%"}, "schema": {"columns": columns},
             "tests": tests}
    pathlib.Path("suite.yaml").write_text(json.dumps(suite, indent=1))


def write_numbers(tests, row_count=1000):
    write_suite([{"name": "a", "type": "integer"}], tests)
    pathlib.Path("t.csv").write_text("a\n" + "".join(f"{row}\n" for row in range(row_count)))


def prepare_in_list(size, rowgate):
    write_numbers([{"kind": "condition", "expression": f"a IN ({', '.join(map(str, range(size)))})"}])
    return RUN


def prepare_or_chain(size, rowgate):
    write_numbers([{"kind": "condition", "expression": " OR ".join(f"a = {value}" for value in range(size))}])
    return RUN


def prepare_failing_columns(size, rowgate):
    names = [f"c{index}" for index in range(size)]
    write_suite([{"name": name, "type": "integer"} for name in names], [])
    pathlib.Path("t.csv").write_text(",".join(names) + "\n" + (",".join(["x"] * size) + "\n") * 200)
    return RUN + ALL_OUTPUTS


def prepare_failing_tests(size, rowgate):
    write_numbers([{"kind": "range", "column": "a", "max": 500 + index} for index in range(size)])
    return RUN + ALL_OUTPUTS


def prepare_unique_tests(size, rowgate):
    write_numbers([{"kind": "unique", "column": "a", "where": f"a <> {index}"} for index in range(size)])
    return RUN


def prepare_waivers(size, rowgate):
    write_numbers([{"kind": "range", "column": "a", "max": 0}], size + 1)
    subprocess.run([rowgate, *RUN, "--out", "sent"], stdout=subprocess.DEVNULL, check=True)
    header, *lines = pathlib.Path("sent/quarantine.csv").read_text().splitlines()
    pathlib.Path("back.csv").write_text("\n".join([header] + [",accept,".join(line.rsplit(",,", 1)) for line in lines]))
    return ["recheck", "suite.yaml", "back.csv", "t.csv", "--no-history", "--waive-until", "2999-01-01"]


def prepare_json_keys(size, rowgate):
    write_suite([{"name": "a"}], [])
    pathlib.Path("t.jsonl").write_text("".join(json.dumps({"a": 1, f"k{index}": 1}) + "\n" for index in range(size)))
    return ["run", "suite.yaml", "t.jsonl", "--no-history"]


def prepare_deliveries(size, rowgate):
    write_numbers([{"kind": "row_drift", "max_drop": "50%"},
                   {"kind": "column_drift", "column": "a", "max_distribution_change": "100%"}])
    os.mkdir("in")
    for index in range(size):
        pathlib.Path(f"in/{index}.csv").write_text("a\n" + "".join(f"{index + row}\n" for row in range(1000)))
    return ["run", "suite.yaml", "in"]


def prepare_combining_marks(size, rowgate):
    write_suite([{"name": "a"}], [{"kind": "length", "column": "a", "min": 1}])
    pathlib.Path("t.csv").write_text("a\nx" + "\u0301\u0316" * (size // 4) + "\n")
    return RUN


INPUTS = [("values in an IN list", 3000, prepare_in_list), ("ORs", 300, prepare_or_chain),
          ("failing columns, all outputs", 300, prepare_failing_columns),
          ("failing tests, all outputs", 200, prepare_failing_tests), ("unique tests", 50, prepare_unique_tests),
          ("waivers", 300, prepare_waivers), ("JSON keys", 1500, prepare_json_keys),
          ("files with drift history", 100, prepare_deliveries),
          ("bytes of combining marks", 400_000, prepare_combining_marks)]


def measure_input(rowgate, prepare, size):
    """Returns the seconds and peak megabytes of one process."""
    with tempfile.TemporaryDirectory() as directory:
        os.chdir(directory)
        arguments = prepare(size, rowgate)
        start = time.perf_counter()
        process = subprocess.Popen([rowgate, *arguments], stdout=subprocess.DEVNULL)
        _, status, usage = os.wait4(process.pid, 0)
        if os.waitstatus_to_exitcode(status) not in (0, 1):
            sys.exit(f"{arguments} ended with status {status}")
        return time.perf_counter() - start, usage.ru_maxrss / 1024


def main():
    rowgate = pathlib.Path(sys.argv[1]).resolve()
    for title, size, prepare in INPUTS:
        small, _ = measure_input(rowgate, prepare, size)
        large, megabytes = measure_input(rowgate, prepare, size * 10)
        print(f"{size:,} {title}: {small:.3f} s | ten times: {large:.3f} s, {megabytes:.0f} MB | "
              f"{large / small:.1f} times the time", flush=True)


if __name__ == "__main__":
    main()
