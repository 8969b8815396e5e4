package config

import (
	"errors"
	"fmt"
	"io/fs"
	"regexp"
	"slices"
	"strings"

	"gopkg.in/ini.v1"

	"croupier/internal/textfile"
)

// literalValues has the INI reader leave a $ or # in a password, and a \ in a Windows path, as they are.
// The usual .env library expands them.
var literalValues = ini.LoadOptions{
	IgnoreContinuation:       true,
	SpaceBeforeInlineComment: true,
	PreserveSurroundedQuote:  true,
}

const keyForm = `(?:(?i:export|set)\s+)?([\w.-]+)`

var (
	keyPattern    = regexp.MustCompile(`^` + keyForm + `$`)
	plainLine     = regexp.MustCompile(`^\s*(?:$|[#;]|` + keyForm + `\s*[=:]\s*(?:$|[^\s\x60]))`)
	opensQuote    = regexp.MustCompile(`^["'“”‘’]`)
	wholeQuote    = regexp.MustCompile(`^(?:["“”].*["“”]|['‘’].*['‘’])$`)
	missedComment = regexp.MustCompile(`[\s\pZ]#`)
)

// dotenv is the values that a file gives, in order.
type dotenv []assignment

type assignment struct{ name, value string }

func (d dotenv) value(variable Variable) string {
	for _, assigned := range slices.Backward(d) {
		if assigned.name == variable.Name {
			return assigned.value
		}
	}
	return ""
}

// readDotenv takes a missing file for an empty one.
func readDotenv(path string) (dotenv, error) {
	lines, err := textfile.ReadLines(path)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	if err != nil {
		return nil, err
	}

	file, err := ini.LoadSources(literalValues, []byte(strings.Join(lines, "\n")))
	if err != nil || len(file.Sections()) > 1 {
		return nil, badLine(path, lines)
	}
	var values dotenv
	for _, key := range file.Section(ini.DefaultSection).Keys() {
		parts := keyPattern.FindStringSubmatch(key.Name())
		if parts == nil {
			return nil, badLine(path, lines)
		}
		if err := values.add(strings.ToUpper(parts[1]), key.Value()); err != nil {
			return nil, fmt.Errorf("%s: %w", path, err)
		}
	}
	return values, nil
}

// add refuses a value that the library may have read otherwise than its writer meant.
func (d *dotenv) add(name, value string) error {
	at := slices.IndexFunc(Variables, func(variable Variable) bool { return variable.Name == name })
	if at < 0 {
		return nil // The file may be shared with other programs.
	}
	if strings.HasPrefix(value, "#") {
		value = ""
	}
	earlier := d.value(Variables[at])
	quoted := opensQuote.MatchString(value)
	switch {
	case strings.ContainsRune(value, '\uFFFD'):
		return fmt.Errorf("%s is not UTF-8 text; save the file as UTF-8", name)
	case strings.Contains(value, "\n"), quoted && !wholeQuote.MatchString(value):
		return fmt.Errorf("the quotes around %s do not match, or something follows them", name)
	case !quoted && missedComment.MatchString(value):
		return fmt.Errorf("the comment after %s needs a plain space before its #", name)
	case earlier != "" && earlier != value:
		// The library keeps NAME and "export NAME" apart, and does not say which was set last.
		return fmt.Errorf("%s is set twice; keep one line", name)
	}
	*d = append(*d, assignment{name: name, value: value})
	return nil
}

// badLine stands in for the library's errors, which have no line number and quote what may be a secret.
func badLine(path string, lines []string) error {
	for at, line := range lines {
		if !plainLine.MatchString(line) {
			return fmt.Errorf("%s, line %d: expected NAME=value, in UTF-8 and with a plain =", path, at+1)
		}
	}
	return fmt.Errorf("%s: expected a NAME=value on each line", path)
}
