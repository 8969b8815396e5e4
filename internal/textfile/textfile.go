// Package textfile reads text as editors really save it.
package textfile

import (
	"bufio"
	"bytes"
	"fmt"
	"io"
	"os"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

const longestLine = 1 << 20

// Lines scans UTF-8 or, after a byte order mark, UTF-16, with lines that end in LF, CRLF or CR.
// Invalid UTF-8 comes out as U+FFFD.
func Lines(r io.Reader) *bufio.Scanner {
	scanner := bufio.NewScanner(transform.NewReader(r, unicode.BOMOverride(unicode.UTF8.NewDecoder())))
	scanner.Buffer(nil, longestLine)
	scanner.Split(func(data []byte, atEOF bool) (int, []byte, error) {
		if at := bytes.IndexAny(data, "\r\n"); at >= 0 && at+1 < len(data) && data[at] == '\r' && data[at+1] != '\n' {
			return at + 1, data[:at], nil
		}
		return bufio.ScanLines(data, atEOF)
	})
	return scanner
}

// ReadLines returns all the Lines of a file.
func ReadLines(path string) ([]string, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	var lines []string
	scanner := Lines(file)
	for scanner.Scan() {
		lines = append(lines, scanner.Text())
	}
	if err := scanner.Err(); err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return lines, nil
}
