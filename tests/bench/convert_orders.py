#!/usr/bin/env python3
"""Save an orders table as a workbook or as JSON Lines, with typed cells. usage: convert_orders.py IN.csv OUT"""
import csv
import datetime
import json
import sys

import xlsxwriter

NUMBERS = {"customer_id": int, "quantity": int, "amount": float}
DATES = dict.fromkeys(["order_date", "ship_date"], datetime.date.fromisoformat)


def parse_cell(name, text, parsers):
    try:
        return parsers.get(name, str)(text) if text else None
    except ValueError:
        return text


with open(sys.argv[1], newline="", encoding="utf-8") as source:
    rows = csv.DictReader(source)
    if sys.argv[2].endswith(".xlsx"):
        with xlsxwriter.Workbook(sys.argv[2], {"default_date_format": "yyyy-mm-dd"}) as book:
            sheet = book.add_worksheet()
            sheet.write_row(0, 0, rows.fieldnames)
            for number, row in enumerate(rows, 1):
                sheet.write_row(number, 0, [parse_cell(name, text, NUMBERS | DATES) for name, text in row.items()])
    else:
        with open(sys.argv[2], "w", encoding="utf-8") as out:
            for row in rows:
                cells = {name: parse_cell(name, text, NUMBERS) for name, text in row.items()}
                out.write(json.dumps(cells, ensure_ascii=False, separators=(",", ":")) + "\n")
