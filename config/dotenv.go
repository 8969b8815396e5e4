package config

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"regexp"
	"strings"

	"github.com/joho/godotenv"

	"croupier/internal/textfile"
)

var (
	oddCharacters = strings.NewReplacer("“", `"`, "”", `"`, "‘", "'", "’", "'", "\u00a0", " ", "\u3000", " ", "\u200b", "", "\uFEFF", "", "＝", "=")
	assignment    = regexp.MustCompile(`^(?:(?i:export|set)\s+)?([\w.-]+)\s*[=:]\s*(.*)$`)
	doubleQuoted  = regexp.MustCompile(`^"([^"']*)"`)
)

// readDotenv gives the library one line at a time, so that an error can name the line without quoting a secret.
// Values are literal: a $ in a password and a \ in a Windows path stay as they are.
func readDotenv(path string) (map[string]string, error) {
	values := map[string]string{}
	file, err := os.Open(path)
	if errors.Is(err, fs.ErrNotExist) {
		return values, nil
	}
	if err != nil {
		return nil, err
	}
	defer file.Close()
	lines := textfile.Lines(file)
	for number := 1; lines.Scan(); number++ {
		line := strings.TrimSpace(oddCharacters.Replace(lines.Text()))
		if line == "" || line[0] == '#' {
			continue
		}
		parts := assignment.FindStringSubmatch(line)
		if parts == nil || strings.ContainsRune(line, '\uFFFD') {
			return nil, fmt.Errorf("%s, line %d: expected NAME=value, in UTF-8", path, number)
		}
		if values[strings.ToUpper(parts[1])], err = readValue(parts[2]); err != nil {
			return nil, fmt.Errorf("%s, line %d: the quotes around %s do not match", path, number, parts[1])
		}
	}
	if err := lines.Err(); err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return values, nil
}

func readValue(value string) (string, error) {
	if quoted := doubleQuoted.FindStringSubmatch(value); quoted != nil {
		return quoted[1], nil
	}
	if value == "" || value[0] == '#' {
		return "", nil
	}
	if value[0] != '\'' {
		value = strings.ReplaceAll(value, "$", `\$`)
	}
	parsed, err := godotenv.Unmarshal("V=" + value)
	return parsed["V"], err
}
