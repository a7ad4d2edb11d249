import subprocess


def run(folder, *command, env=None):
    """What a command prints in a folder. It must succeed."""
    done = subprocess.run(
        command, cwd=folder, env=env, capture_output=True, encoding="utf-8", check=False
    )
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout
