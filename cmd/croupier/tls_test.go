//go:build linux

package main

import (
	"crypto/x509"
	"encoding/pem"
	"errors"
	"fmt"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"croupier/internal/testkit/redistest"
)

func TestRedisOverTLSWithAPassword(t *testing.T) {
	t.Parallel()
	// httptest has a self-signed certificate for 127.0.0.1.
	source := httptest.NewTLSServer(nil)
	source.Close()
	pair, path := source.TLS.Certificates[0], filepath.Join(t.TempDir(), "redis.pem")
	key, err := x509.MarshalPKCS8PrivateKey(pair.PrivateKey)
	both := append(pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: pair.Certificate[0]}), pem.EncodeToMemory(&pem.Block{Type: "PRIVATE KEY", Bytes: key})...)
	if err := errors.Join(err, os.WriteFile(path, both, 0o600)); err != nil {
		t.Fatal(err)
	}
	port := redistest.FreePort(t)
	redistest.Start(t, "--tls-port", fmt.Sprint(port), "--tls-cert-file", path, "--tls-key-file", path, "--tls-auth-clients", "no", "--requirepass", "s3/same")
	self, _ := os.Executable()
	for _, c := range []struct{ password, roots, want string }{{"s3%2Fsame", path, "ok: "}, {"wrong", path, "WRONGPASS"}, {"s3%2Fsame", os.DevNull, "certificate"}} {
		audit := exec.Command(self, "audit")
		audit.Env = []string{asChild + "=1", "SSL_CERT_FILE=" + c.roots, fmt.Sprintf("REDIS_URL=rediss://:%s@127.0.0.1:%d", c.password, port)}
		if out, _ := audit.CombinedOutput(); !strings.Contains(string(out), c.want) {
			t.Errorf("%+v: %s", c, out)
		}
	}
}
