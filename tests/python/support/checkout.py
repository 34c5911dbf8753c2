"""A git repository with the project as it stands, uncommitted changes included."""

import shutil
import subprocess

from citegauge import project


def git_url(folder):
    listed = ["git", "ls-files", "-z", "--cached", "--others", "--exclude-standard"]
    names = subprocess.run(listed, cwd=project.ROOT, check=True, capture_output=True, text=True).stdout
    for name in filter(None, names.split("\0")):
        if (project.ROOT / name).is_file():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(project.ROOT / name, folder / name)
    author = ["-c", "user.name=citegauge tests", "-c", "user.email=tests@example.invalid"]
    for arguments in (["init", "--initial-branch", "main"], ["add", "."], [*author, "commit", "-m", "Snapshot"]):
        subprocess.run(["git", *arguments], cwd=folder, check=True, capture_output=True)
    return folder.as_uri()
