#!/usr/bin/env python3
"""Model-made sales with their customers and shops, and the count of injected errors for each test of sales.yaml."""
import json
import pathlib
import random
import sys


def format_money(cents):
    return f"{cents // 100}.{cents % 100:02}"


def write_totals(path, header, labels, totals):
    """Adds one cent to every 500th total, and returns the count of altered totals."""
    with path.open("w") as out:
        out.write(header)
        out.writelines(f"{label},{format_money(total + (index % 500 == 0))}\n"
                       for index, (label, total) in enumerate(zip(labels, totals)))
    return len(range(0, len(labels), 500))


def main():
    directory, rows = pathlib.Path(sys.argv[1]), int(sys.argv[2])
    directory.mkdir(parents=True, exist_ok=True)
    rng = random.Random(5)
    customers = [f"C{number:08}" for number in rng.sample(range(10**8), rows * 2 // 5)]
    shops = [f"S{number:04}" for number in range(1000)]
    by_customer, by_shop, orphans = [0] * len(customers), [0] * len(shops), 0
    with (directory / "sales.csv").open("w") as out:
        out.write("sale,customer,shop,sold,amount,note\n")
        for sale in range(rows):
            customer, shop, cents = rng.randrange(len(customers)), rng.randrange(len(shops)), rng.randrange(1, 200_000)
            is_orphan = rng.random() < 0.002
            orphans += is_orphan
            by_customer[customer] += 0 if is_orphan else cents
            by_shop[shop] += cents
            out.write(f"{sale},{f'X{sale}' if is_orphan else customers[customer]},{shops[shop]},"
                      f"2026-{1 + sale % 12:02}-{1 + sale % 28:02},{format_money(cents)},till {sale % 9}\n")
    expected = {"references": orphans,
                "sum_by_shop": write_totals(directory / "shops.csv", "shop,booked\n", shops, by_shop),
                "sum_by_customer": orphans + write_totals(directory / "customers.csv", "customer,booked\n", customers,
                                                          by_customer),
                "query": orphans}
    (directory / "expected.json").write_text(json.dumps(expected))


if __name__ == "__main__":
    main()
