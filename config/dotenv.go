package config

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"regexp"
	"strings"
	"unicode"

	textcode "golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
	"gopkg.in/ini.v1"
)

// literalValues has the INI reader leave a $ or # in a password, and a \ in a Windows path, as they are.
// The usual .env library expands them.
var literalValues = ini.LoadOptions{IgnoreContinuation: true, SpaceBeforeInlineComment: true}

var variableName = regexp.MustCompile(`^(?i:export |set )? *([\w.-]+)$`)

// dotenv is the values that a file gives, by the names of their variables.
type dotenv map[string]string

func (d dotenv) value(variable Variable) string { return d[variable.Name] }

// readDotenv takes a missing file for an empty one. Its errors are its own, since the library's quote the file.
func readDotenv(path string) (dotenv, error) {
	saved, err := os.ReadFile(path)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	if err != nil {
		return nil, err
	}
	malformed := fmt.Errorf("%s: every line must be NAME=value with a plain =, or a # comment", path)
	// Decoding cannot fail: a byte that is not text becomes U+FFFD.
	text, _, _ := transform.Bytes(textcode.BOMOverride(textcode.UTF8.NewDecoder()), saved)
	file, err := ini.LoadSources(literalValues, text)
	if err != nil || len(file.Sections()) > 1 {
		return nil, malformed
	}
	values := dotenv{}
	for _, key := range file.Section("").Keys() {
		name := variableName.FindStringSubmatch(key.Name())
		if name == nil {
			return nil, malformed
		}
		// The library takes the comment of "NAME= # comment" for the value.
		if !strings.HasPrefix(key.Value(), "#") {
			values[strings.ToUpper(name[1])] = key.Value()
		}
	}
	return values, nil
}

// isGarbled matches what is left in a value by a wrong encoding, or by a quote or a comment that was not seen as one.
func isGarbled(r rune) bool { return r == '"' || r == unicode.ReplacementChar || !unicode.IsPrint(r) }
