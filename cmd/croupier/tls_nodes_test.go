//go:build linux

package main

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"croupier/internal/testkit/redistest"
)

// auditTrusting runs in a process of its own, because Go reads the trusted certificates only once.
func auditTrusting(t *testing.T, certificates, url, want string) {
	t.Helper()
	self, _ := os.Executable()
	audit := exec.Command(self, "audit")
	audit.Env = []string{asChild + "=1", "SSL_CERT_DIR=" + certificates, "REDIS_URL=" + url}
	if out, _ := audit.CombinedOutput(); !strings.Contains(string(out), want) {
		t.Errorf("got %s, want %q", out, want)
	}
}

func TestSentinelOverTLSChecksEachHost(t *testing.T) {
	t.Parallel()
	for mastersName, want := range map[string]string{
		"127.0.0.1":         "ok: ",
		"localhost":         "ok: ",
		"elsewhere.invalid": "certificate",
	} {
		t.Run(mastersName, func(t *testing.T) {
			dir, masterPort, sentinelPort := t.TempDir(), strconv.Itoa(redistest.FreePort(t)), strconv.Itoa(redistest.FreePort(t))
			certificates := map[string][]string{}
			for _, host := range []string{"localhost", mastersName} {
				certificates[host] = redistest.Certificate(t, dir, host)
			}
			redistest.Start(t, append(certificates[mastersName], "--tls-port", masterPort)...)
			file := filepath.Join(t.TempDir(), "sentinel.conf")
			writeLines(t, file, "sentinel monitor main 127.0.0.1 "+masterPort+" 1")
			redistest.StartIn(t, t.TempDir(), []string{file, "--sentinel"}, append(certificates["localhost"], "--tls-port", sentinelPort)...)
			auditTrusting(t, dir, "rediss+sentinel://localhost:"+sentinelPort+"?master_name=main", want)
		})
	}
}

func TestClusterOverTLSChecksEachHost(t *testing.T) {
	t.Parallel()
	dir, hosts := t.TempDir(), []string{"localhost", "127.0.0.1", "127.0.0.1"}
	certificates := map[string][]string{}
	for _, host := range hosts[:2] {
		certificates[host] = redistest.Certificate(t, dir, host)
	}
	var ports []int
	redistest.StartClusterWith(t, func(node int) []string {
		ports = append(ports, redistest.FreePort(t))
		port := strconv.Itoa(ports[node])
		// The nodes talk to each other in the clear, and send clients to their TLS ports.
		return slices.Concat(certificates[hosts[node]], []string{
			"--tls-port", port,
			"--cluster-announce-port", port,
			"--cluster-announce-tls-port", port,
			"--cluster-announce-hostname", hosts[node],
			"--cluster-preferred-endpoint-type", "hostname",
		})
	})
	auditTrusting(t, dir, fmt.Sprint("rediss+cluster://localhost:", ports[0]), "ok: ")
}
