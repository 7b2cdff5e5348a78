import socket

from tests.support.process import ServerProcess


def test_a_port_in_use_says_what_to_do(loegn, tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        done = loegn("--host", "127.0.0.1", "--port", port, "--data", tmp_path)
    assert done.returncode == 2
    assert f"Port {port} is in use" in done.stderr


def test_a_folder_that_cannot_be_written_says_what_to_do(loegn, tmp_path):
    (tmp_path / "file").touch()
    done = loegn("serve", "--host", "127.0.0.1", "--port", 0, "--data", tmp_path / "file" / "in")
    assert done.returncode == 2
    assert "with --data" in done.stderr


def test_a_second_server_on_one_folder_is_refused_but_a_backup_is_not(loegn, tmp_path):
    with ServerProcess(tmp_path):
        second = loegn("serve", "--host", "127.0.0.1", "--port", 0, "--data", tmp_path)
        backup = loegn("backup", tmp_path / "copy", "--data", tmp_path)
    assert (second.returncode, backup.returncode) == (2, 0)
    assert "Another server is using" in second.stderr
    assert "Copied 0 tables" in backup.stdout


def test_a_misspelt_limit_is_refused(loegn, tmp_path):
    done = loegn("serve", "--host", "127.0.0.1", "--data", tmp_path, "--limit", "spectator=5")
    assert "Did you mean 'spectators'" in done.stderr
