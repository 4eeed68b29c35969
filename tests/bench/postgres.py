"""A PostgreSQL server with its default settings, on a socket in a private directory, with no TCP port."""
import contextlib
import glob
import os
import shutil
import subprocess
import tempfile


@contextlib.contextmanager
def start_server():
    """Yields the server's URL."""
    bin_dir = sorted(glob.glob("/usr/lib/postgresql/*/bin"))[-1]
    with tempfile.TemporaryDirectory() as directory:
        user = None
        if os.geteuid() == 0:
            shutil.chown(directory, user := "nobody")

        def run_program(program, *arguments):
            subprocess.run([f"{bin_dir}/{program}", "-D", "data", *arguments], check=True, cwd=directory, user=user,
                           stdout=subprocess.DEVNULL)

        run_program("initdb", "-U", "bench", "-A", "trust", "-E", "UTF8", "--locale=C.UTF-8", "--no-sync")
        run_program("pg_ctl", "-o", f"-k {directory} -h '' -F", "-l", "log", "start")
        try:
            yield f"postgresql://bench@/postgres?host={directory}"
        finally:
            run_program("pg_ctl", "-m", "immediate", "stop")
