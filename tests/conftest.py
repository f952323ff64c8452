"""pytest reads options only from here, unless it is given the folder of the tests."""


def pytest_addoption(parser):
    parser.addoption("--full", action="store_true", help="run the fault test with 1,000 jobs")
    parser.addoption("--seed", type=int, default=1, help="the fault test's seed")
    parser.addoption("--minutes", type=float, default=20, help="the length of the soak")
    parser.addoption("--record", metavar="FILE", help="write the calls to GitHub's stand-in to this file")
