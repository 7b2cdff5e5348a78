import socket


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
