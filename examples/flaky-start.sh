#!/bin/sh
# Plays an MPI program on an Azure runner with a MANA adapter: it cannot start until UCX_TLS is set.

if [ -z "${UCX_TLS:-}" ]; then
  echo "[1786081001.204533] [runnervm4k2pq:3127 :0] ucp_worker.c:1415 UCX  ERROR" \
    "uct_iface_open(ud_verbs/mana_0:1) failed: Input/output error"
  echo "Abort(135967887): Fatal error in internal_Init: Other MPI error, error stack:"
  exit 143
fi
echo "12 tests passed"
