import re

from roots import assert_serves, run


def test_lintian_finds_nothing(deb):
    run("lintian", "--allow-root", "--fail-on", "error,warning", deb)


def test_install_serve_upgrade_and_purge(debian, deb):
    debian.copy(deb, "/redherring.deb")
    debian.run("apt-get update; DEBIAN_FRONTEND=noninteractive apt-get install -y /redherring.deb")
    assert "[ucx-mana-ud-qp]" in debian.classify()

    verify = ["systemd-analyze", f"--root={debian.folder}", "--man=no", "--recursive-errors=no", "verify"]
    unit = debian.path("/lib/systemd/system/redherring.service")
    # The root has no systemd, whose targets every service needs.
    unit.with_name("sysinit.target").write_text("[Unit]\nDefaultDependencies=no\n")
    assert run(*verify, unit.name) == ""
    run("systemd-analyze", "security", "--offline=yes", "--threshold=15", unit)

    settings = debian.path("/etc/redherring/config.yml")
    settings.write_text(settings.read_text() + "listen: 127.0.0.1:0\n")
    debian.run("dpkg -i /redherring.deb")
    service = dict(re.findall(r"(?m)^(\w+)=(.*)", unit.read_text()))
    with debian.serve(f"runuser -u {service['User']} -- {service['ExecStart']}") as url:
        assert not url.endswith(":8080")
        assert_serves(url)

    debian.run("dpkg --purge redherring")
    assert not settings.exists() and debian.path("/var/lib/redherring/redherring.db").exists()


def test_fish_and_zsh_complete(deb, tmp_path):
    run("dpkg-deb", "--extract", deb, tmp_path)
    (tmp_path / "failed.log").touch()
    share = tmp_path / "usr/share"
    shell = {"cwd": tmp_path, "env": {"PATH": f"{tmp_path}/usr/bin:/usr/bin:/bin", "HOME": tmp_path}}
    zsh = f"""
        zmodload zsh/zpty; zpty shell zsh -f
        zpty -w shell 'fpath+=({share}/zsh/vendor-completions); autoload compinit; compinit -u'
        zpty -w shell 'redherring() {{ [[ $1 = complete ]] && command redherring $@ || echo ran: $@ }}'
        zpty -w shell "redherring $1"$'\\t'; zpty -r shell seen '*ran: [a-z]*'$'\\n'; print $seen"""
    fish = f'source {share}/fish/vendor_completions.d/redherring.fish; complete -C "redherring $argv"'
    for typed, word in ("cl", "classify"), ("classify --m", "--markdown"), ("classify f", "failed.log"):
        assert run("fish", "--no-config", "-c", fish, typed, **shell).split()[0] == word
        assert run("zsh", "-fc", zsh, "zsh", typed, timeout=60, **shell).split()[-1] == word
