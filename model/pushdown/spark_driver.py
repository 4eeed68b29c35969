"""Runs in Spark's launcher and serves requests: one JSON line in, one prefixed JSON line out.

It contains no test logic. It exits when standard input closes, so Spark never outlives Rowgate.
"""
import json
import os
import queue
import sys
import threading
from typing import Any, Optional


class Session:
    def __init__(self) -> None:
        from pyspark import SparkConf, SparkContext
        from pyspark.sql import SparkSession

        SparkContext._ensure_initialized()
        conf = SparkConf().setAppName("Rowgate").set("spark.ui.showConsoleProgress", "false")
        if conf.get("spark.master", "local").startswith("local"):
            conf.set("spark.driver.bindAddress", "127.0.0.1").set("spark.driver.host", "127.0.0.1")
            conf.setIfMissing("spark.ui.enabled", "false")
        self.spark: Any = SparkSession.builder.config(conf=conf).getOrCreate()
        self.temporary_urls: list[str] = []

    def rows(self, sql: str) -> list[list[str]]:
        return [["" if cell is None else str(cell) for cell in row] for row in self.spark.sql(sql).collect()]

    def columns(self, sql: str) -> list[tuple[str, str]]:
        return [(field.name, field.dataType.simpleString()) for field in self.spark.sql(sql).schema]

    def keep(self, sql: str, view: str) -> None:
        """Checkpoints `sql` as `view`. A lost partition is an error: recomputing it might keep another duplicate."""
        self.spark.sql(sql).localCheckpoint().createOrReplaceTempView(view)

    def count(self, url: str) -> int:
        escaped = "".join("\\" + char if char in "\\*?[]{}" else char for char in url)
        return int(self.spark.read.schema("any string").parquet(escaped).count())

    def resolve_url(self, url: str) -> tuple[Any, Any]:
        path = self.spark._jvm.org.apache.hadoop.fs.Path(url)
        filesystem = path.getFileSystem(self.spark._jsc.hadoopConfiguration())
        return (filesystem.getRaw() if filesystem.getScheme() == "file" else filesystem), path

    def names(self, url: str) -> list[str]:
        filesystem, path = self.resolve_url(url)
        return [entry.getPath().getName() for entry in filesystem.listStatus(path)] if filesystem.exists(path) else []

    def save(self, url: str, text: str) -> None:
        filesystem, path = self.resolve_url(url)
        stream = filesystem.create(path)
        stream.write(bytearray(text.encode()))
        stream.close()

    def move(self, *urls: str) -> None:
        """Renames each source and target pair in `urls`, and rolls back on error."""
        if urls:
            (filesystem, source), (_, target) = self.resolve_url(urls[0]), self.resolve_url(urls[1])
            if not filesystem.rename(source, target):
                raise OSError(f"Cannot rename {urls[0]}")
            try:
                self.move(*urls[2:])
            except Exception:
                filesystem.rename(target, source)
                raise

    def remove_at_end(self, url: str) -> None:
        self.temporary_urls.append(url)

    def clean_up(self) -> None:
        self.spark.sparkContext.cancelAllJobs()
        for filesystem, path in map(self.resolve_url, self.temporary_urls):
            filesystem.delete(path, True)


def main() -> None:
    if sys.path[0] == "":
        del sys.path[0]  # Never import from the working directory, which holds the client's files.
    requests: "queue.Queue[dict[str, Any]]" = queue.Queue()
    session: Optional[Session] = None
    move_lock = threading.Lock()

    def read_requests() -> None:
        for line in sys.stdin.buffer:
            requests.put(json.loads(line))
        try:
            with move_lock:
                if session:
                    session.clean_up()
        finally:
            os._exit(0)

    threading.Thread(target=read_requests, daemon=True).start()
    while True:
        request = requests.get()
        try:
            session = session or Session()
            with move_lock if request["method"] == "move" else threading.Lock():
                response = {"value": getattr(session, request["method"])(*request["arguments"])}
        except Exception as error:
            lines = [line for line in str(error).splitlines() if line.strip() and not line.startswith("\t")]
            response = {"error": " ".join(lines[:2])[:1000]}
        print("\nrowgate-answer " + json.dumps(response), flush=True)


main()
