#!/usr/bin/env python3
"""Model-made tables of other shapes than the orders, each with its suite and the same checks in DuckDB.

usage: shapes.py make SHAPE DIRECTORY ROWS      (writes table.csv and suite.yaml)
       shapes.py peer SHAPE DIRECTORY [OUT_DIR]
"""
import dataclasses
import json
import pathlib
import sys

CASTS = {"integer": "BIGINT", "decimal": "DECIMAL(18, 2)", "date": "DATE"}
PHRASES = ["Giao hàng trong giờ hành chính, gọi trước", "Bitte klingeln, \"Müller\" im 3. Stock", "请在工作日送货，谢谢",
           "Доставить до полудня, пожалуйста", "يرجى الاتصال قبل التسليم", "Leave it with the neighbour at number 12",
           "कृपया शाम को पहुँचाएँ", "配達は午前中にお願いします"]


@dataclasses.dataclass
class Shape:
    rows: int      # At full size.
    columns: dict  # Name: (SQL that generates row i's cell, schema keys, SQL that parses the cell).
    tests: list    # (Suite keys, SQL that is true for a failing row or that counts the failing rows).
    delimiter: str = ","


def random_int(seed, limit):
    return f"(hash(i, {seed}) % {limit})::INT"


def choose(seed, values):
    return f"{list(values)}[1 + {random_int(seed, len(values))}]"


def make_typed(kind, seed, limit=1000):
    sql = {"integer": random_int(seed, limit), "decimal": f"({random_int(seed, limit * 100)} / 100)::DECIMAL(12, 2)",
           "date": f"DATE '2024-01-01' + {random_int(seed, 700)}"}[kind]
    return (f"if({random_int(seed + 0.5, 20000)} = 0, 'n/a', ({sql})::TEXT)", {"type": kind},
            f"TRY_CAST($ AS {CASTS[kind]})")


def make_text(sql):
    return sql, {}, None


def check_range(name, minimum, maximum):
    return ({"kind": "range", "column": name, "min": minimum, "max": maximum},
            f"{name} IS NOT NULL AND ({name}_ BETWEEN '{minimum}' AND '{maximum}') IS NOT TRUE")


def check_set(name, values):
    return {"kind": "in_set", "column": name, "values": values}, f"{name} NOT IN {tuple(values)}"


def check_pattern(name, regex):
    return {"kind": "pattern", "column": name, "regex": regex}, f"NOT regexp_full_match({name}, '{regex}')"


def check_length(name, maximum):
    return {"kind": "length", "column": name, "max": maximum}, f"length({name}) > {maximum}"


def check_condition(expression, peer_sql=None):
    return {"kind": "condition", "expression": expression.replace("_", "")}, f"({peer_sql or expression}) IS NOT TRUE"


def wide():
    kinds, colors = ["integer", "decimal", "date"], ["red", "green", "blue", "grey"]
    columns = {f"c{n}": make_typed(kinds[n % 5], n) if n % 5 < 3 else make_text(choose(n, colors))
               for n in range(300)}
    return Shape(200_000, columns, [check_range(f"c{n}", 0, 998) for n in range(0, 300, 10)] +
                 [check_set(f"c{n}", colors) for n in range(3, 300, 10)])


def multiline():
    lines = " || chr(10) || ".join(choose(seed, PHRASES) for seed in range(10, 18))
    columns = {"id": make_typed("integer", 1, 10**9), "subject": make_text(choose(2, PHRASES)),
               "body": make_text(lines)}
    return Shape(800_000, columns, [check_length("body", 300), check_length("subject", 40),
                                    check_condition("NOT contains(body, 'number 13')")])


def european():
    def make_money(seed):
        return (f"translate(format('{{:,.2f}}', {random_int(seed, 10**8)} / 100), ',.', '.,')",
                {"type": "decimal", "decimal_mark": ",", "thousands": ["."]},
                "TRY_CAST(replace(replace($, '.', ''), ',', '.') AS DECIMAL(18, 2))")

    def make_date(seed):
        return (f"strftime(DATE '2024-01-01' + {random_int(seed, 700)}, '%d.%m.%Y')",
                {"type": "date", "format": "DD.MM.YYYY"}, "try_strptime($, '%d.%m.%Y')::DATE")
    cities = ["Köln", "München", "Berlin", "Zürich", "Wien"]
    columns = {"beleg": make_text("'B' || i"), "ort": make_text(choose(1, cities)),
               "netto": make_money(2), "brutto": make_money(3), "gebucht": make_date(4), "bezahlt": make_date(5)}
    return Shape(5_000_000, columns, [
        check_range("netto", 0, 999000), check_range("gebucht", "2024-01-02", "2026-01-01"), check_set("ort", cities),
        check_condition("brutto_ + 990000 >= netto_"), check_condition("bezahlt_ >= gebucht_ - 690")], ";")


def many_tests():
    columns = {f"n{n}": make_typed("decimal" if n % 2 else "integer", n) for n in range(12)}
    columns |= {f"t{n}": make_text(f"{choose(n + 20, ['AB', 'CD', 'EF'])} || '-' || {random_int(n + 40, 90000)}")
                for n in range(8)}
    tests = [check_range(f"n{n % 12}", -n, 998 + n % 3) for n in range(96)]
    tests += [check_condition(f"n{n % 12}_ + {900 + n} >= n{(n + 5) % 12}_") for n in range(56)]
    tests += [check_length(f"t{n % 8}", 8 + n // 8) for n in range(24)]
    tests += [check_pattern(f"t{n % 8}", ["[A-Z]{2}-[0-9]+", "(AB|CD|EF).*", ".*[0-9]{2}"][n // 8]) for n in range(24)]
    return Shape(1_500_000, columns, tests)


def half_failing():
    columns = {"id": make_text("'R' || i"), "amount": make_typed("decimal", 1), "units": make_typed("integer", 2),
               "state": make_text(choose(3, ["open", "paid", "late", "void", "lost"])), "due": make_typed("date", 4),
               "note": make_text(choose(5, PHRASES[5:6] + ["", "ok"]))}
    return Shape(5_000_000, columns, [check_range("amount", 250, 1000), check_range("units", 150, 1000),
                                      check_set("state", ["open", "paid", "late", "void"])])


def composite_keys():
    columns = {"shop": make_text(f"'S' || {random_int(1, 3000)}"), "sold": make_typed("date", 2),
               "till": make_typed("integer", 3, 40), "receipt": make_text("'R-' || i // 3"),
               "line": make_text("(i % 3)::TEXT")}
    key = "struct_pack(shop, sold_, till_)"
    non_null = "FILTER (sold_ IS NOT NULL AND till_ IS NOT NULL)"
    return Shape(5_000_000, columns, [
        ({"kind": "unique", "columns": ["shop", "sold", "till"]}, f"count(*) - count(DISTINCT {key}) {non_null}"),
        ({"kind": "unique", "columns": ["receipt", "line"]}, "count(*) - count(DISTINCT (receipt, line))")])


def heavy_conditions():
    columns = {"price": make_typed("decimal", 1), "units": make_typed("integer", 2, 50),
               "total": make_typed("decimal", 3, 50000), "sent": make_typed("date", 4), "due": make_typed("date", 5),
               "sku": make_text(f"'ab-' || {random_int(6, 10**6)} || '-x'"),
               "land": make_text(choose(7, ["de", "AT", "ch", "Fr"]))}
    return Shape(5_000_000, columns, [
        check_condition("abs(round(price_ * units_ * 1.19, 2) - total_) < 55000"),
        check_condition("total_ / (units_ + 1) <= price_ * 1000 + 20000"),
        check_condition("CASE WHEN upper(land) IN ('DE', 'AT') THEN due_ - sent_ < 690 ELSE year(due_) >= 2024 END"),
        check_condition("upper(left(sku, 2)) = 'AB' AND substring(sku, 4, 1) <> '0' AND sku LIKE '%-x'"),
        check_condition("coalesce(greatest(price_, total_), 0) > 3 OR month(sent_) = month(due_)",
                        "(price_ IS NOT NULL AND total_ IS NOT NULL AND greatest(price_, total_) > 3)"
                        " OR month(sent_) = month(due_)")])


SHAPES = {shape.__name__: shape for shape in (wide, multiline, european, many_tests, half_failing, composite_keys,
                                              heavy_conditions)}


def write_shape(db, shape, directory, rows):
    directory.mkdir(parents=True, exist_ok=True)
    cells = ", ".join(f"{sql} AS {name}" for name, (sql, _, _) in shape.columns.items())
    db.execute(f"COPY (SELECT {cells} FROM range({rows}) t(i)) TO '{directory}/table.csv' "
               f"(DELIMITER '{shape.delimiter}')")
    suite = {"rowgate": 1, "table": "table.csv", "tier": "silver", "gate": {"max_bad_rows": "100%"},
             "read": {"multiline": True},
             "schema": {"columns": [{"name": name, **keys} for name, (_, keys, _) in shape.columns.items()]},
             "tests": [{"name": f"t{index}", **keys} for index, (keys, _) in enumerate(shape.tests)]}
    (directory / "suite.yaml").write_text(json.dumps(suite, indent=1, ensure_ascii=False))


def run_peer(db, shape, directory, out=None):
    reads = {name: read.replace("$", name) for name, (_, _, read) in shape.columns.items() if read}
    fails = {f"valid_{name}_type": f"{name} IS NOT NULL AND {name}_ IS NULL" for name in reads}
    fails |= {f"t{index}": sql for index, (_, sql) in enumerate(shape.tests)}
    source = (f"(SELECT *, {', '.join(f'{read} AS {name}_' for name, read in reads.items())} FROM read_csv("
              f"'{directory}/table.csv', delim = '{shape.delimiter}', quote = '\"', escape = '\"', header = true, "
              f"auto_detect = false, columns = {dict.fromkeys(shape.columns, 'VARCHAR')}))")
    if out:
        reasons = ", ".join(f"CASE WHEN {sql} THEN '{name}' END" for name, sql in fails.items())
        db.execute(f"CREATE TABLE t AS SELECT *, concat_ws('; ', {reasons}) AS why FROM {source}")
        source, cells = "t", ", ".join(shape.columns)
        db.execute(f"COPY (SELECT {cells} FROM t WHERE why = '') TO '{out}/clean.csv'")
        db.execute(f"COPY (SELECT rowid + 2, why, {cells} FROM t WHERE why <> '') TO '{out}/quarantine.csv'")
    counts = ", ".join(sql if sql.startswith("count") else f"count_if({sql})" for sql in fails.values())
    rows, *failed = db.execute(f"SELECT count(*), {counts} FROM {source}").fetchone()
    print(json.dumps({"rows": rows, "failed": dict(zip(fails, failed))}))


if __name__ == "__main__":
    import duckdb
    connection = duckdb.connect()
    connection.execute("SET enable_progress_bar = false")
    job = {"make": write_shape, "peer": run_peer}[sys.argv[1]]
    job(connection, SHAPES[sys.argv[2]](), pathlib.Path(sys.argv[3]), *sys.argv[4:])
