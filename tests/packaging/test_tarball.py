import zipfile

import pytest
from roots import EXAMPLE, assert_serves
from tls_server import serve_tls

SERVE = "redherring serve --db /data/redherring.db --listen 127.0.0.1:0"
NEWER_THAN_LINUX_3_10 = "clone3,close_range,copy_file_range,faccessat2,getrandom,memfd_create,rseq,statx"


@pytest.mark.parametrize("is_old", [False, True])
def test_classify_and_serve(busybox, tmp_path, is_old):
    if is_old:
        refusal = f"--inject={NEWER_THAN_LINUX_3_10}:error=ENOSYS"
        # OpenSSL falls back to /dev/urandom only if the kernel's version is old too.
        busybox.wrapper = ["unshare", "--ipc", "setarch", "--uname-2.6"]
        busybox.wrapper += ["strace", "--follow-forks", f"--output={tmp_path}/trace", refusal]
    assert "[ucx-mana-ud-qp]" in busybox.classify()
    with busybox.serve(SERVE) as url:
        assert_serves(url)


def test_a_zip_keeps_its_names_without_the_hosts_locales(busybox):
    with zipfile.ZipFile(busybox.path("/logs.zip"), "w") as archive:
        archive.write(EXAMPLE, "0_größe 試験.txt")
    assert "größe 試験" in busybox.run("redherring classify /logs.zip")


def test_the_hosts_preloads_and_openssl_modules_are_left_out(busybox):
    settings = "config_diagnostics=1\nopenssl_conf=a\n[a]\nproviders=b\n[b]\nfips=c\n[c]\nactivate=1\n"
    busybox.path("/usr/lib/ssl/openssl.cnf").write_text(settings)
    with busybox.serve(f"LD_PRELOAD=/opt/xalt.so {SERVE}") as url:
        assert_serves(url)
    assert "xalt" not in busybox.run("LD_PRELOAD=/opt/xalt.so redherring --version")


@pytest.mark.parametrize(
    "bundle, variable, is_trusted",
    [
        ("/etc/ssl/certs/ca-certificates.crt", "", True),
        ("/etc/pki/tls/certs/ca-bundle.crt", "", True),
        ("/etc/ssl/ca-bundle.pem", "", True),
        ("/etc/ssl/cert.pem", "", True),
        ("/site/ca.pem", "/site/ca.pem", True),
        ("/site/ca.pem", "", False),
        ("/etc/pki/tls/certs/ca-bundle.crt", "/site/ca.pem", False),
    ],
)
def test_it_resolves_a_name_and_finds_the_certificates(busybox, tmp_path, bundle, variable, is_trusted):
    busybox.path("/etc/hosts").write_text("127.0.0.1 github.test\n")
    busybox.path("/etc/nsswitch.conf").write_text("hosts: sss myhostname resolve [!UNAVAIL=return] files\n")
    with serve_tls("github.test", tmp_path) as server:
        busybox.copy(server.certificate, bundle)
        busybox.env |= {
            "GITHUB_API_URL": f"{server.url}/api/v3",
            "GITHUB_TOKEN": "x",
            "SSL_CERT_FILE": variable,
        }
        said = busybox.run(f"! redherring classify {server.url}/lab/heat/actions/runs/1")
    assert bool(server.paths) == is_trusted == ("SSL_CERT_FILE" not in said)
