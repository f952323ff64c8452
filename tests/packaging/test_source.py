"""From a clone of what is committed. Each of the slow ones makes a whole optimised build."""

import shutil

import pytest
from daemon import ROOT
from roots import EXAMPLE, assert_serves, run, serve


def clone(folder):
    run("git", "clone", "--quiet", ROOT.as_uri(), folder)


def test_dev_installs_all_that_configuring_needs(debian):
    clone(debian.path("/redherring"))
    debian.run("cd /redherring; bash -c 'source ./dev help; configure' ./dev")
    assert debian.path("/redherring/build/build.ninja").exists()


@pytest.mark.slow
def test_a_clone_builds_a_tarball_that_outlives_it(tmp_path):
    clone(tmp_path / "clone")
    run(tmp_path / "clone/deploy/build-tarball", "dist", cwd=tmp_path)
    shutil.rmtree(tmp_path / "clone")
    run("tar", "-xf", *tmp_path.glob("dist/*.tar.gz"), "-C", tmp_path)
    (binary,) = tmp_path.glob("*/bin/redherring")
    assert "[ucx-mana-ud-qp]" in run(binary, "classify", EXAMPLE)
    with serve([binary, "serve", "--listen", "127.0.0.1:0"], {"HOME": tmp_path}) as url:
        assert_serves(url)


@pytest.mark.slow
def test_the_readmes_two_commands(debian):
    clone(debian.path("/redherring"))
    with debian.serve("cd /redherring; ./dev run --listen 127.0.0.1:0") as url:
        assert_serves(url)
    assert "100% tests passed" in debian.run("cd /redherring; ./dev test")
