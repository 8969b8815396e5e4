package redistest

import (
	"crypto/ed25519"
	"crypto/rand"
	"crypto/x509"
	"crypto/x509/pkix"
	"encoding/pem"
	"net"
	"os"
	"path/filepath"
	"testing"
	"time"
)

// Certificate writes a self-signed certificate for one host, with its key, to a file in a folder.
// It returns the settings with which a server presents it.
func Certificate(tb testing.TB, dir, host string) []string {
	tb.Helper()
	template := &x509.Certificate{
		Subject:  pkix.Name{CommonName: host},
		NotAfter: time.Date(2100, time.January, 1, 0, 0, 0, 0, time.UTC),
	}
	if ip := net.ParseIP(host); ip != nil {
		template.IPAddresses = []net.IP{ip}
	} else {
		template.DNSNames = []string{host}
	}
	public, private, err := ed25519.GenerateKey(nil)
	must(tb, err)
	certificate, err := x509.CreateCertificate(rand.Reader, template, template, public, private)
	must(tb, err)
	key, err := x509.MarshalPKCS8PrivateKey(private)
	must(tb, err)
	text := pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: certificate})
	text = append(text, pem.EncodeToMemory(&pem.Block{Type: "PRIVATE KEY", Bytes: key})...)
	path := filepath.Join(dir, host+".pem")
	must(tb, os.WriteFile(path, text, 0o600))
	return []string{"--tls-cert-file", path, "--tls-key-file", path, "--tls-auth-clients", "no"}
}
