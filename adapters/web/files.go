package web

import (
	"bytes"
	"cmp"
	"compress/gzip"
	"crypto/sha256"
	"embed"
	"fmt"
	"net/http"
	"path"
	"strings"
	"time"

	lru "github.com/hashicorp/golang-lru/v2"
)

//go:embed page
var pageFolder embed.FS

// contentTypes lists the kinds of file that are served. The system's own table is wrong on some Windows machines.
var contentTypes = map[string]string{
	".html": "text/html; charset=utf-8",
	".css":  "text/css; charset=utf-8",
	".js":   "text/javascript; charset=utf-8",
	".svg":  "image/svg+xml",
}

// compressed holds the gzipped files and words by their hash. New fails only on a size below 1.
var compressed, _ = lru.New[[sha256.Size]byte, []byte](64)

// redirectToPage gives a relative address, which keeps any prefix that a proxy has taken off. It is not permanent,
// since a local port may serve something else tomorrow.
func redirectToPage(w http.ResponseWriter, _ *http.Request) {
	w.Header().Set("Location", "web/")
	w.WriteHeader(http.StatusFound)
}

func serveFile(w http.ResponseWriter, r *http.Request) {
	name := cmp.Or(strings.TrimPrefix(r.URL.Path, "/web/"), "index.html")
	content, err := pageFolder.ReadFile("page/" + name)
	contentType := contentTypes[path.Ext(name)]
	if err != nil || contentType == "" {
		http.NotFound(w, r)
		return
	}
	serveContent(w, r, contentType, content)
}

func (s *Site) words(w http.ResponseWriter, r *http.Request) {
	serveContent(w, r, "application/json", s.bot.PageWords(cmp.Or(s.language, r.URL.Query().Get("lang"))))
}

// serveContent has a browser check its copy each time, so that a new release never runs an old script.
func serveContent(w http.ResponseWriter, r *http.Request, contentType string, content []byte) {
	hash := sha256.Sum256(content)
	header := w.Header()
	header.Set("Content-Type", contentType)
	header.Set("Cache-Control", "no-cache")
	header.Set("Vary", "Accept-Encoding")
	header.Set("ETag", fmt.Sprintf(`W/"%x"`, hash[:12]))
	if strings.Contains(r.Header.Get("Accept-Encoding"), "gzip") {
		header.Set("Content-Encoding", "gzip")
		content = gzipped(hash, content)
	}
	http.ServeContent(w, r, "", time.Time{}, bytes.NewReader(content))
}

func gzipped(hash [sha256.Size]byte, content []byte) []byte {
	if known, found := compressed.Get(hash); found {
		return known
	}
	var packed bytes.Buffer
	writer := gzip.NewWriter(&packed)
	_, _ = writer.Write(content) // A buffer takes every write.
	_ = writer.Close()
	compressed.Add(hash, packed.Bytes())
	return packed.Bytes()
}
