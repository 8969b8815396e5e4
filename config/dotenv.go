package config

import (
	"bufio"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"regexp"
	"strings"
	"unicode"

	"gopkg.in/ini.v1"

	"croupier/internal/textfile"
)

// literalValues has the INI reader leave a $ or # in a password, and a \ in a Windows path, as they are.
// The usual .env library expands them.
var literalValues = ini.LoadOptions{IgnoreContinuation: true, SpaceBeforeInlineComment: true}

var variableName = regexp.MustCompile(`^(?i:export |set )? *([\w.-]+)$`)

// onlyComment matches "NAME= # comment", whose comment the library takes for the value.
var onlyComment = regexp.MustCompile(`^[^=]*= *#`)

// plainSeparators turns a tab and a full-width equals sign into the forms that the library knows.
var plainSeparators = strings.NewReplacer("\t", " ", "＝", "=")

// dotenv is the values that a file gives, by the names of their variables.
type dotenv map[string]string

// readDotenv takes a missing file for an empty one. Its errors are its own, since the library's quote the file.
func readDotenv(path string) (dotenv, error) {
	lines, err := readLines(path)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	if err != nil {
		return nil, err
	}
	values := dotenv{}
	// Read alone, a line can be named in an error, and its unclosed quote cannot swallow the next.
	for at, line := range lines {
		if !values.add(line) {
			return nil, fmt.Errorf("%s line %d: expected NAME=value or a # comment", path, at+1)
		}
	}
	return values, nil
}

func readLines(path string) (lines []string, err error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	scanner := textfile.Lines(file)
	for scanner.Scan() {
		lines = append(lines, plainSeparators.Replace(scanner.Text()))
	}
	if errors.Is(scanner.Err(), bufio.ErrTooLong) {
		return lines, fmt.Errorf("%s line %d is too long to be a setting", path, len(lines)+1)
	}
	return lines, scanner.Err()
}

// add reports whether the line could be read.
func (d dotenv) add(line string) bool {
	file, err := ini.LoadSources(literalValues, []byte(line))
	if err != nil || len(file.Sections()) > 1 {
		return false
	}
	for _, key := range file.Section("").Keys() {
		name := variableName.FindStringSubmatch(strings.TrimFunc(key.Name(), isStray))
		if name == nil {
			return false
		}
		if !onlyComment.MatchString(line) {
			d[strings.ToUpper(name[1])] = key.Value()
		}
	}
	return true
}

// isGarbled matches what is left in a value by a wrong encoding, or by a quote or a comment that was not seen as one.
func isGarbled(r rune) bool { return r == '"' || r == unicode.ReplacementChar || !unicode.IsPrint(r) }
