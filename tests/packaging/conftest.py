"""`./dev package --check`. REDHERRING_DIST names another folder of packages than build/dist/."""

import os
import shutil
from pathlib import Path

import pytest
from daemon import ROOT
from roots import Root, run

DIST = Path(os.environ.get("REDHERRING_DIST", ROOT / "build/dist")).resolve()


@pytest.fixture(scope="session")
def dist():
    run("sha256sum", "--check", "SHA256SUMS", cwd=DIST)
    return DIST


@pytest.fixture(scope="session")
def deb(dist):
    (path,) = dist.glob("*.deb")
    return path


@pytest.fixture(scope="session")
def bootstrapped(tmp_path_factory):
    folder = tmp_path_factory.mktemp("debian")
    mirror = run("apt-get", "indextargets", "--format", "$(REPO_URI)", "Origin: Debian", "Codename: bookworm")
    run("unshare", "--mount", "debootstrap", "--variant=minbase", "bookworm", folder, mirror.split()[0])
    (folder / "etc/dpkg/dpkg.cfg.d/no-fsync").write_text("force-unsafe-io\n")
    # The machine may reach its mirrors only by its own names and certificates.
    shutil.copy("/etc/hosts", folder / "etc")
    shutil.copy("/etc/ssl/certs/ca-certificates.crt", folder / "etc/outer-certificates.crt")
    yield folder
    shutil.rmtree(folder)


@pytest.fixture
def debian(bootstrapped, tmp_path):
    """A minimal Debian 12."""
    run("cp", "-a", bootstrapped, tmp_path / "root")
    with Root(tmp_path / "root", NODE_EXTRA_CA_CERTS="/etc/outer-certificates.crt") as root:
        yield root


@pytest.fixture
def busybox(dist, tmp_path):
    """Only busybox, and the tarball behind a link."""
    (tmp_path / "root/bin").mkdir(parents=True)
    shutil.copy("/bin/busybox", tmp_path / "root/bin")
    run("chroot", tmp_path / "root", "/bin/busybox", "--install", "/bin")
    with Root(tmp_path / "root") as root:
        root.copy(*dist.glob("*.tar.gz"), "/my tools/redherring.tar.gz")
        root.run("cd '/my tools' && tar -xzf *.tar.gz && ln -s \"$PWD\"/*/bin/redherring /bin")
        yield root
