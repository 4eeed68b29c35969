#!/usr/bin/python3
"""Opens a file in LibreOffice Calc, enters cell values as keyboard input, sorts the rows and saves it.

edit_in_calc.py SOURCE TARGET [CELL=TEXT]...
"""
import os
import pathlib
import subprocess
import sys
import tempfile
import time

import uno
from com.sun.star.beans import PropertyValue
from com.sun.star.connection import NoConnectException
from com.sun.star.table import TableSortField


def make_properties(**values):
    return tuple(PropertyValue(Name=name, Value=value) for name, value in values.items())


def connect_to_desktop(pipe):
    local = uno.getComponentContext()
    resolver = local.ServiceManager.createInstanceWithContext("com.sun.star.bridge.UnoUrlResolver", local)
    for _ in range(900):
        try:
            context = resolver.resolve(f"uno:pipe,name={pipe};urp;StarOffice.ComponentContext")
            return context.ServiceManager.createInstanceWithContext("com.sun.star.frame.Desktop", context)
        except NoConnectException:
            time.sleep(0.1)
    sys.exit("LibreOffice did not start.")


def make_csv_filter(delimiter):
    """Returns filter options for UTF-8 with detection of dates and special numbers, as in Excel."""
    return {"FilterName": "Text - txt - csv (StarCalc)", "FilterOptions": f"{ord(delimiter)},34,76,1,,1033,false,true"}


def edit_workbook(desktop, source, target, cell_edits):
    load_filter = make_csv_filter(",") if source.suffix == ".csv" else {}
    workbook = desktop.loadComponentFromURL(source.as_uri(), "_blank", 0, make_properties(Hidden=True, **load_filter))
    sheet = workbook.Sheets.getByIndex(0)
    for name, text in (cell.split("=", 1) for cell in cell_edits):
        sheet.getCellRangeByName(name).FormulaLocal = text
    used_range = sheet.createCursor()
    used_range.gotoEndOfUsedArea(True)
    sort_fields = uno.Any("[]com.sun.star.table.TableSortField", (TableSortField(Field=0, IsAscending=False),))
    used_range.sort(make_properties(ContainsHeader=True, SortFields=sort_fields))
    save_filter = make_csv_filter(";") if target.suffix == ".csv" else {"FilterName": "Calc MS Excel 2007 XML"}
    workbook.storeToURL(target.as_uri(), make_properties(**save_filter))
    workbook.close(True)


def main():
    source, target = (pathlib.Path(name).resolve() for name in sys.argv[1:3])
    pipe = f"rowgate{os.getpid()}"
    with tempfile.TemporaryDirectory() as profile:
        with subprocess.Popen(["soffice", "--headless", "--norestore", f"-env:UserInstallation=file://{profile}",
                               f"--accept=pipe,name={pipe};urp;"]):
            desktop = connect_to_desktop(pipe)
            try:
                edit_workbook(desktop, source, target, sys.argv[3:])
            finally:
                desktop.terminate()


if __name__ == "__main__":
    main()
