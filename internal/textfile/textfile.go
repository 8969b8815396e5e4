// Package textfile reads text as editors really save it.
package textfile

import (
	"bufio"
	"bytes"
	"io"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

const longestLine = 1 << 20

// Lines scans UTF-8 or, after a byte order mark, UTF-16, with lines that end in LF, CRLF or CR.
// Invalid UTF-8 comes out as U+FFFD.
func Lines(r io.Reader) *bufio.Scanner {
	scanner := bufio.NewScanner(transform.NewReader(r, unicode.BOMOverride(unicode.UTF8.NewDecoder())))
	scanner.Buffer(nil, longestLine)
	scanner.Split(scanLines)
	return scanner
}

// scanLines is bufio.ScanLines, but also ends a line at a CR that is followed by something other than LF.
func scanLines(data []byte, atEOF bool) (advance int, line []byte, err error) {
	at := bytes.IndexAny(data, "\r\n")
	if at >= 0 && at+1 < len(data) && data[at] == '\r' && data[at+1] != '\n' {
		return at + 1, data[:at], nil
	}
	return bufio.ScanLines(data, atEOF)
}
