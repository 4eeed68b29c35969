#!/usr/bin/env python3
"""Write a synthetic table with known defects.   usage: make_findings.py TABLE ROW_COUNT COLUMN_COUNT

The columns repeat in groups of ten. Each group has dependency violations, misspellings, outliers and wrong totals.
"""
import datetime
import pathlib
import random
import sys

GROUP_COLUMNS = ["ref", "zip", "city", "status", "quantity", "price", "total", "weight", "day", "note"]
STATUSES = ["ordered", "shipped", "delivered", "returned"]
DEFECT_RATE = 0.002
# Related cells are drawn together from pools of this size, so that a large table is fast to write.
POOL_SIZE = 200_000
CHUNK_ROW_COUNT = 10_000


def make_word(rng):
    return "".join(rng.choice("bcdfghklmnprstvz") + rng.choice("aeiou") for _ in range(rng.randint(3, 5)))


def make_pools(rng):
    """Returns independent pools of comma-separated cells, which together cover the columns after `ref`."""
    cities = [make_word(rng).title() for _ in range(100)]
    words = [make_word(rng) for _ in range(2000)]
    pools = addresses, statuses, amounts, weights, days, notes = [[] for _ in range(6)]
    for _ in range(POOL_SIZE):
        zip_index = rng.randrange(500)
        city = rng.choice(cities) if rng.random() < DEFECT_RATE else cities[zip_index % len(cities)]
        addresses.append(f"0{1000 + zip_index * 7},{city}")
        status = rng.choice(STATUSES)
        if rng.random() < DEFECT_RATE:
            index = rng.randrange(len(status))
            status = status[:index] + "x" + status[index + 1:]
        statuses.append(status)
        quantity, cents = rng.randint(1, 20), rng.randint(100, 9999)
        total = quantity * cents + (700 if rng.random() < DEFECT_RATE else 0)
        amounts.append(f"{quantity},{cents / 100:.2f},{total / 100:.2f}")
        weights.append(f"{rng.gauss(70, 5) * (100 if rng.random() < DEFECT_RATE else 1):.1f}")
        days.append(str(datetime.date(2025, 1, 1) + datetime.timedelta(rng.randrange(700))))
        notes.append(" ".join(rng.sample(words, 2)))
    return pools


def main():
    table, row_count, column_count = pathlib.Path(sys.argv[1]), int(sys.argv[2]), int(sys.argv[3])
    groups = range(column_count // len(GROUP_COLUMNS))
    rng = random.Random(17)
    pools = make_pools(rng)
    partial = table.with_suffix(".partial")
    with partial.open("w") as out:
        out.write(",".join(f"{name}_{group}" for group in groups for name in GROUP_COLUMNS) + "\n")
        for first in range(0, row_count, CHUNK_ROW_COUNT):
            rows = range(first, min(first + CHUNK_ROW_COUNT, row_count))
            columns = []
            for group in groups:
                columns.append([f"R{row if group == 0 else rng.randrange(10**8):08}" for row in rows])
                columns += [rng.choices(pool, k=len(rows)) for pool in pools]
            out.writelines(",".join(cells) + "\n" for cells in zip(*columns))
    partial.rename(table)


if __name__ == "__main__":
    main()
